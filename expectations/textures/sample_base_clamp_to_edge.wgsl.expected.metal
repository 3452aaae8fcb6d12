#include <metal_stdlib>
using namespace metal;

struct Inputs {
  float2 p [[user(locn0)]];
};

struct Outputs {
  float4 frag_color [[color(0)]];
};

fragment Outputs main_1(
    Inputs in [[stage_in]],
    sampler s [[sampler(0)]],
    texture2d<float> t [[texture(1)]]) {
  Outputs out = {};
  float2 _1 = float2(0.5f) / float2(uint2(t.get_width(), t.get_height()));
  out.frag_color = t.sample(s, min(max(in.p, _1), float2(1.0f) - _1), level(0.0f));
  return out;
}
