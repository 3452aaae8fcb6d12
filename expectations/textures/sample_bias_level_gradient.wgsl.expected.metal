#include <metal_stdlib>
using namespace metal;

struct Inputs {
  float4 p [[user(locn0)]];
};

struct Outputs {
  float4 frag_color [[color(0)]];
};

fragment Outputs main_1(
    Inputs in [[stage_in]],
    sampler s [[sampler(0)]],
    texture2d<float> t [[texture(1)]]) {
  Outputs out = {};
  out.frag_color = t.sample(s, in.p.xy, bias(min(max(in.p.z, -16.0f), 15.99f))) + t.sample(s, in.p.xy, level(in.p.w)) + t.sample(s, in.p.xy, gradient2d(in.p.zw, in.p.wz));
  return out;
}
