#include <metal_stdlib>
using namespace metal;

struct Inputs {
  float x [[user(locn0)]];
};

struct Outputs {
  float frag_color [[color(0)]];
};

fragment Outputs main_1(
    Inputs in [[stage_in]],
    constant array<float, 6>& weights [[buffer(0)]]) {
  Outputs out = {};
  array<float, 6> all_of = weights;
  out.frag_color = weights[min(uint(min(max(in.x, 0.0f), 4.294967e+09f)), 5u)] + all_of[5];
  return out;
}
