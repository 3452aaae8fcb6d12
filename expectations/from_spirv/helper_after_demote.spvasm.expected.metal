#include <metal_stdlib>
using namespace metal;

struct Inputs {
  float x [[user(locn0)]];
};

struct Outputs {
  float color [[color(0)]];
};

fragment Outputs main_1(
    Inputs in [[stage_in]]) {
  float x = 0.0f;
  float color = 0.0f;
  bool discarded = false;
  Outputs out = {};
  x = in.x;
  bool before = simd_is_helper_thread() || discarded;
  if (x < 0.0f) {
    discarded = true;
  }
  color = dfdx(((simd_is_helper_thread() || discarded) && !before) ? 0.0f : x);
  out.color = color;
  if (discarded) {
    discard_fragment();
  }
  return out;
}
