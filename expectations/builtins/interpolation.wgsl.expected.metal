#include <metal_stdlib>
using namespace metal;

struct Inputs {
  float2 a [[user(locn0)]];
  float2 b [[user(locn1)]];
};

struct Outputs {
  float4 frag_color [[color(0)]];
};

static float2 smooth_step(float2 a, float2 b, float2 c) {
  float2 _1 = min(max((c - a) / (b - a), float2(0.0f)), float2(1.0f));
  return _1 * _1 * (float2(3.0f) - float2(2.0f) * _1);
}

fragment Outputs main_1(
    Inputs in [[stage_in]]) {
  Outputs out = {};
  out.frag_color = float4(mix(in.a, in.b, in.a) + mix(in.a, in.b, float2(in.a.x)) + step(in.a, in.b), smooth_step(in.a, in.b, in.a) + fma(in.a, in.b, in.a));
  return out;
}
