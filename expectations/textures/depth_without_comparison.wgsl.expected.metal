#include <metal_stdlib>
using namespace metal;

struct Inputs {
  float2 p [[user(locn0)]];
};

struct Outputs {
  float3 frag_color [[color(0)]];
};

fragment Outputs main_1(
    Inputs in [[stage_in]],
    sampler s [[sampler(0)]],
    depth2d<float> depths [[texture(1)]]) {
  Outputs out = {};
  out.frag_color = float3(depths.sample(s, in.p), depths.sample(s, in.p, level(float(1))), depths.read(min(uint2(min(max(in.p, float2(0.0f)), float2(4.294967e+09f))), uint2(depths.get_width(0u), depths.get_height(0u)) - uint2(1u)), 0u));
  return out;
}
