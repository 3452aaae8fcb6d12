static float x = 0.0f;
static float color = 0.0f;
static bool discarded = false;

struct Outputs {
  float color : SV_Target0;
};

Outputs main(
    float input_x : TEXCOORD0) {
  Outputs output;
  x = input_x;
  if (x < 0.0f) {
    discarded = true;
  }
  color = ddx(x);
  output.color = color;
  if (discarded) {
    discard;
  }
  return output;
}
