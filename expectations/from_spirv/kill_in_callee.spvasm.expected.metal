#include <metal_stdlib>
using namespace metal;

struct FragmentOutput {
  float color;
};

struct Inputs {
  float alpha [[user(locn0)]];
};

struct Outputs {
  float color [[color(0)]];
};

static void clip(float x, thread bool& killed, thread bool& discarded) {
  if (x < 0.5f) {
    discarded = true;
    killed = true;
    return;
  }
}

static FragmentOutput main_body(float alpha_1, thread float& alpha, thread float& color, thread bool& killed, thread bool& discarded) {
  alpha = alpha_1;
  float param = alpha;
  clip(param, killed, discarded);
  if (killed) {
    return FragmentOutput{};
  }
  color = alpha;
  uint2 loop_budget = uint2(4294967295u);
  while (color < 9.0f) {
    uint2 _1 = loop_budget;
    bool2 _2 = _1 == uint2(0u);
    if (all(_2)) {
      break;
    }
    loop_budget = _1 - uint2(1u, uint(_2.x));
    color *= 2.0f;
  }
  return FragmentOutput{color};
}

fragment Outputs main_1(
    Inputs in [[stage_in]]) {
  float alpha = 0.0f;
  float color = 0.0f;
  bool killed = false;
  bool discarded = false;
  Outputs out = {};
  out.color = main_body(in.alpha, alpha, color, killed, discarded).color;
  if (discarded) {
    discard_fragment();
  }
  return out;
}
