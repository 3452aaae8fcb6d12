#include <metal_stdlib>
using namespace metal;

struct Inputs {
  float2 p [[user(locn0)]];
};

struct Outputs {
  float4 frag_color [[color(0)]];
};

static float4 fetch(texture2d<float> t, sampler with_sampler, float2 p) {
  return t.sample(with_sampler, p);
}

fragment Outputs main_1(
    Inputs in [[stage_in]],
    sampler s [[sampler(0)]],
    texture2d<float> day [[texture(1)]],
    texture2d<float> night [[texture(2)]]) {
  Outputs out = {};
  out.frag_color = fetch(day, s, in.p) + fetch(night, s, in.p);
  return out;
}
