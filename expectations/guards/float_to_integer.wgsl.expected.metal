#include <metal_stdlib>
using namespace metal;

struct Inputs {
  float2 v [[user(locn0)]];
};

struct Outputs {
  uint4 frag_color [[color(0)]];
};

fragment Outputs main_1(
    Inputs in [[stage_in]]) {
  Outputs out = {};
  out.frag_color = uint4(uint2(min(max(in.v, float2(0.0f)), float2(4.294967e+09f))), uint(int(min(max(in.v.x, -2.1474836e+09f), 2.1474835e+09f))), 0u);
  return out;
}
