#version 310 es
precision highp float;
precision highp int;

struct FragmentOutput {
  float color;
};

layout(location = 0) in float in_alpha;
layout(location = 0) out float out_color;
float alpha = 0.0;
float color = 0.0;
bool killed = false;
bool discarded = false;

void clip(float x) {
  if (x < 0.5) {
    discarded = true;
    killed = true;
    return;
  }
}

FragmentOutput main_body(float alpha_1) {
  alpha = alpha_1;
  float param = alpha;
  clip(param);
  if (killed) {
    return FragmentOutput(0.0);
  }
  color = alpha;
  uvec2 loop_budget = uvec2(4294967295u);
  while (color < 9.0) {
    uvec2 _1 = loop_budget;
    bvec2 _2 = equal(_1, uvec2(0u));
    if (all(_2)) {
      break;
    }
    loop_budget = _1 - uvec2(1u, uint(_2.x));
    color *= 2.0;
  }
  return FragmentOutput(color);
}

void main() {
  out_color = main_body(in_alpha).color;
  if (discarded) {
    discard;
  }
}
