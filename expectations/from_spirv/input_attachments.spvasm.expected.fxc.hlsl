static float4 color = (float4)0;
Texture2D<float4> albedo : register(t0, space0);
Texture2DMS<float4> light : register(t1, space0);
static float4 position = (float4)0;

uint2 texture_size(Texture2D<float4> image, uint level) {
  uint3 info;
  image.GetDimensions(level, info.x, info.y, info.z);
  return info.xy;
}

uint2 texture_size_1(Texture2DMS<float4> image) {
  uint3 info;
  image.GetDimensions(info.x, info.y, info.z);
  return info.xy;
}

uint texture_samples(Texture2DMS<float4> image) {
  uint3 info;
  image.GetDimensions(info.x, info.y, info.z);
  return info.z;
}

struct Outputs {
  float4 color : SV_Target0;
};

Outputs main(
    float4 input_position : SV_Position) {
  Outputs output;
  float4 position_1 = float4(input_position.xyz, 1.0f / input_position.w);
  position = position_1;
  int2 _1 = int2(clamp(position.xy, (float2)(-2.1474836e+09f), (float2)2.1474835e+09f));
  float4 _2 = albedo.Load(int3(int2(min(uint2(_1), texture_size(albedo, 0u) - 1u)), 0));
  int2 _3 = int2(clamp(position.xy, (float2)(-2.1474836e+09f), (float2)2.1474835e+09f));
  uint2 _4 = min(uint2(_3), texture_size_1(light) - 1u);
  color = _2 * light.Load(int2(_4), int(min(1u, texture_samples(light) - 1u)));
  output.color = color;
  return output;
}
