static float color = 0.0f;
static float x = 0.0f;

struct Inputs {
  float x : TEXCOORD0;
};

struct Outputs {
  float color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  x = input.x;
  color = min(x, asfloat(2139095040u));
  output.color = color;
  return output;
}
