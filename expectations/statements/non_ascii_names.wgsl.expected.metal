#include <metal_stdlib>
using namespace metal;

struct Gr_e {
  float x;
};

struct Inputs {
  float x [[user(locn0)]];
};

struct Outputs {
  float frag_color [[color(0)]];
};

static float x_1(Gr_e gr_e) {
  return gr_e.x;
}

fragment Outputs x(
    Inputs in [[stage_in]]) {
  Outputs out = {};
  out.frag_color = x_1(Gr_e{in.x});
  return out;
}
