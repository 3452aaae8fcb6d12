#include <metal_stdlib>
using namespace metal;

struct Inputs {
  float4 p [[attribute(0)]];
};

struct Outputs {
  float4 position [[position]];
};

static float4 main_body(float4 p) {
  if (p.w == 0.0f) {
    return float4(0.0f);
  }
  return p;
}

vertex Outputs main_1(
    Inputs in [[stage_in]]) {
  Outputs out = {};
  out.position = main_body(in.p);
  return out;
}
