struct Inputs {
  float x : TEXCOORD0;
};

struct Outputs {
  float frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  float sin_1 = sin(input.x);
  float x = input.x + sin_1;
  float x_1 = x * 2.0f;
  x_1 += 1.0f;
  output.frag_color = x_1;
  return output;
}
