#include <metal_stdlib>
using namespace metal;

template <typename T>
struct woad_descriptor {
  T value;
};

struct Inputs {
  int map [[user(locn0), flat]];
};

struct Outputs {
  float4 color [[color(0)]];
};

fragment Outputs main_1(
    Inputs in [[stage_in]],
    const device woad_descriptor<texture2d<float>>* maps [[buffer(0)]],
    sampler linear [[sampler(0)]]) {
  float4 color = float4(0.0f);
  int map = 0;
  Outputs out = {};
  map = in.map;
  color = maps[map].value.sample(linear, float2(0.5f));
  out.color = color;
  return out;
}
