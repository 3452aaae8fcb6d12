#include <metal_stdlib>
using namespace metal;

struct Inputs {
  float x [[user(locn0)]];
};

struct Outputs {
  float frag_color [[color(0)]];
};

static float main_body(float x) {
  if (x < 0.0f) {
    return 0.0f;
  } else if (x < 1.0f) {
    return x;
  } else if (!(x < 2.0f)) {
    return 2.0f;
  }
  return 1.0f;
}

fragment Outputs main_1(
    Inputs in [[stage_in]]) {
  Outputs out = {};
  out.frag_color = main_body(in.x);
  return out;
}
