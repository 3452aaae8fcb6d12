#include <metal_stdlib>
using namespace metal;

struct Outputs {
  float4 color [[color(0)]];
};

fragment Outputs main_1(
    float4 position_1 [[position]],
    texture2d<float> albedo [[texture(0)]],
    texture2d_ms<float> light [[texture(1)]]) {
  float4 color = float4(0.0f);
  float4 position = float4(0.0f);
  Outputs out = {};
  float4 position_2 = position_1;
  position = position_2;
  color = albedo.read(min(uint2(int2(min(max(position.xy, float2(-2.1474836e+09f)), float2(2.1474835e+09f)))), uint2(albedo.get_width(0u), albedo.get_height(0u)) - uint2(1u)), 0u) * light.read(min(uint2(int2(min(max(position.xy, float2(-2.1474836e+09f)), float2(2.1474835e+09f)))), uint2(light.get_width(), light.get_height()) - uint2(1u)), min(1u, light.get_num_samples() - 1u));
  out.color = color;
  return out;
}
