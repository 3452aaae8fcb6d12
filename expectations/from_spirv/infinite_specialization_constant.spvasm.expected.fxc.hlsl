static float color = 0.0f;
static float x = 0.0f;

struct Outputs {
  float color : SV_Target0;
};

Outputs main(
    float input_x : TEXCOORD0) {
  Outputs output;
  x = input_x;
  color = min(x, asfloat(2139095040u));
  output.color = color;
  return output;
}
