#include <metal_stdlib>
using namespace metal;

struct Inputs {
  float3 p [[user(locn0)]];
};

struct Outputs {
  float4 color [[color(0)]];
};

fragment Outputs main_1(
    Inputs in [[stage_in]],
    texture2d_array<float> layers [[texture(0)]],
    sampler linear [[sampler(1)]]) {
  float4 color = float4(0.0f);
  float3 p = float3(0.0f);
  Outputs out = {};
  p = in.p;
  float3 _1 = p;
  color = layers.sample(linear, _1.xy, uint(max(int(min(max(rint(_1.z), -2.1474836e+09f), 2.1474835e+09f)), 0)));
  out.color = color;
  return out;
}
