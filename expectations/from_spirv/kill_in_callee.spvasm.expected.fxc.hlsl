struct FragmentOutput {
  float color;
};

static float alpha = 0.0f;
static float color = 0.0f;
static bool killed = false;
static bool discarded = false;

void clip_1(float x) {
  if (x < 0.5f) {
    discarded = true;
    killed = true;
    return;
  }
}

FragmentOutput main_body(float alpha_1) {
  alpha = alpha_1;
  float param = alpha;
  clip_1(param);
  if (killed) {
    return (FragmentOutput)0;
  }
  color = alpha;
  uint2 loop_budget = (uint2)4294967295u;
  [fastopt] while (color < 9.0f) {
    uint2 _1 = loop_budget;
    bool2 _2 = _1 == (uint2)0;
    if (all(_2)) {
      break;
    }
    loop_budget = _1 - uint2(1u, uint(_2.x));
    color *= 2.0f;
  }
  FragmentOutput _3 = {color};
  return _3;
}

struct Outputs {
  float color : SV_Target0;
};

Outputs main(
    float input_alpha : TEXCOORD0) {
  Outputs output;
  output.color = main_body(input_alpha).color;
  if (discarded) {
    discard;
  }
  return output;
}
