#include <metal_stdlib>
using namespace metal;

struct Outputs {
  int4 frag_color [[color(0)]];
};

fragment Outputs main_1(
    float4 position [[position]],
    texture2d_array<int> layers [[texture(0)]]) {
  Outputs out = {};
  float4 p = position;
  uint _1 = min(uint(min(max(p.w, 0.0f), 4.294967e+09f)), layers.get_num_mip_levels() - 1u);
  out.frag_color = layers.read(min(uint2(int2(min(max(p.xy, float2(-2.1474836e+09f)), float2(2.1474835e+09f)))), max(uint2(layers.get_width(), layers.get_height()) >> uint2(_1), uint2(1u)) - uint2(1u)), min(uint(int(min(max(p.z, -2.1474836e+09f), 2.1474835e+09f))), layers.get_array_size() - 1u), _1);
  return out;
}
