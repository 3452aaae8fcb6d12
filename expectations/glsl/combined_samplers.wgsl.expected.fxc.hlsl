Texture2DArray<float> depth : register(t0, space0);
SamplerComparisonState comparer : register(s1, space0);
SamplerState nearest : register(s0, space1);

float lit_1(Texture2DArray<float> map, float2 uv, uint layer) {
  return map.SampleCmp(comparer, float3(uv, float(layer)), 0.5f, int2(1, -1)) + map.SampleCmpLevelZero(comparer, float3(uv, float(layer)), 0.5f);
}

uint2 texture_size(Texture2DArray<float> image, uint level) {
  uint4 info;
  image.GetDimensions(level, info.x, info.y, info.z, info.w);
  return info.xy;
}

uint texture_layers(Texture2DArray<float> image) {
  uint3 info;
  image.GetDimensions(info.x, info.y, info.z);
  return info.z;
}

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(
    float2 input_uv : TEXCOORD0) {
  Outputs output;
  float _1 = lit_1(depth, input_uv, 1u);
  float _2 = depth.Sample(nearest, float3(input_uv, 0.0f));
  uint2 _3 = min(uint2(clamp(input_uv, (float2)0, (float2)4.294967e+09f)), texture_size(depth, 0u) - 1u);
  float _4 = depth.Load(int4(int2(_3), int(min(2u, texture_layers(depth) - 1u)), 0));
  output.frag_color = float4(_1, _2, _4, float(texture_layers(depth)));
  return output;
}
