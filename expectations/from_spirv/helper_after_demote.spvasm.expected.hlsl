static float x = 0.0f;
static float color = 0.0f;

struct Inputs {
  float x : TEXCOORD0;
};

struct Outputs {
  float color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  x = input.x;
  bool before = IsHelperLane();
  if (x < 0.0f) {
    discard;
  }
  color = ddx((IsHelperLane() && !before) ? 0.0f : x);
  output.color = color;
  return output;
}
