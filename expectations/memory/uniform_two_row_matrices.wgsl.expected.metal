#include <metal_stdlib>
using namespace metal;

struct Transforms {
  float3x2 plane;
  array<float2x2, 2> others;
};

struct Inputs {
  float3 p [[user(locn0)]];
};

struct Outputs {
  float2 frag_color [[color(0)]];
};

fragment Outputs main_1(
    Inputs in [[stage_in]],
    constant Transforms& transforms [[buffer(0)]]) {
  Outputs out = {};
  out.frag_color = transforms.others[min(uint(min(max(in.p.z, 0.0f), 4.294967e+09f)), 1u)] * (transforms.plane * in.p);
  return out;
}
