SamplerState s : register(s0, space0);
Texture2D<float> depths : register(t1, space0);

uint2 texture_size(Texture2D<float> image, uint level) {
  uint3 info;
  image.GetDimensions(level, info.x, info.y, info.z);
  return info.xy;
}

struct Outputs {
  float3 frag_color : SV_Target0;
};

Outputs main(
    float2 input_p : TEXCOORD0) {
  Outputs output;
  float _1 = depths.Sample(s, input_p);
  output.frag_color = float3(_1, depths.SampleLevel(s, input_p, 1.0f), depths.Load(int3(int2(min(uint2(clamp(input_p, (float2)0, (float2)4.294967e+09f)), texture_size(depths, 0u) - 1u)), 0)));
  return output;
}
