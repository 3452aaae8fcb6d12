static float color = 0.0f;
static float x = 0.0f;

struct Outputs {
  float color : SV_Target0;
};

Outputs main(
    float input_x : TEXCOORD0) {
  Outputs output;
  x = input_x;
  float _1 = 0.0f;
  if (x > 0.0f) {
    _1 = ddy(x);
  } else {
    _1 = 0.0f;
  }
  color = _1;
  output.color = color;
  return output;
}
