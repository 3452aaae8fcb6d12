#include <metal_stdlib>
using namespace metal;

struct Outputs {
  float4 frag_color [[color(0)]];
};

fragment Outputs main_1(
    float4 position [[position]],
    texture1d<float> line [[texture(0)]],
    texture3d<float> volume [[texture(1)]]) {
  Outputs out = {};
  float4 p = position;
  out.frag_color = line.read(uint(min(max(p.x, 0.0f), 4.294967e+09f))) + volume.read(uint3(int3(min(max(p.xyz, float3(-2.1474836e+09f)), float3(2.1474835e+09f)))), 1u);
  return out;
}
