#include <metal_stdlib>
using namespace metal;

struct Inputs {
  float x [[user(locn0)]];
};

struct Outputs {
  float frag_color [[color(0)]];
};

constant array<float, 3> constant_1 = array<float, 3>{0.25f, 0.5f, 0.25f};

fragment Outputs main_1(
    Inputs in [[stage_in]],
    constant uint& i [[buffer(0)]]) {
  Outputs out = {};
  out.frag_color = constant_1[min(i, 2u)] * array<float, 2>{in.x, 1.0f}[min(i, 1u)];
  return out;
}
