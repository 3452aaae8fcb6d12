#include <metal_stdlib>
using namespace metal;

struct Outputs {
  float4 frag_color [[color(0)]];
};

fragment Outputs main_1(
    float4 position [[position]],
    texture2d_ms<float> colors [[texture(0)]],
    depth2d_ms<float> depths [[texture(1)]]) {
  Outputs out = {};
  float4 p = position;
  out.frag_color = colors.read(min(uint2(min(max(p.xy, float2(0.0f)), float2(4.294967e+09f))), uint2(colors.get_width(), colors.get_height()) - uint2(1u)), min(colors.get_num_samples() - 1u, colors.get_num_samples() - 1u)) * depths.read(min(uint2(int2(min(max(p.xy, float2(-2.1474836e+09f)), float2(2.1474835e+09f)))), uint2(depths.get_width(), depths.get_height()) - uint2(1u)), 0u);
  return out;
}
