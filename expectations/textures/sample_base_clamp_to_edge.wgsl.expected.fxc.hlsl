SamplerState s : register(s0, space0);
Texture2D<float4> t : register(t1, space0);

uint2 texture_size(Texture2D<float4> image) {
  uint2 info;
  image.GetDimensions(info.x, info.y);
  return info;
}

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(
    float2 input_p : TEXCOORD0) {
  Outputs output;
  float2 _1 = 0.5f / float2(texture_size(t));
  output.frag_color = t.SampleLevel(s, clamp(input_p, _1, 1.0f - _1), 0.0f);
  return output;
}
