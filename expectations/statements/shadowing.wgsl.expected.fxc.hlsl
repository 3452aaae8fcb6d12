struct Outputs {
  float frag_color : SV_Target0;
};

Outputs main(
    float input_x : TEXCOORD0) {
  Outputs output;
  float sin_1 = sin(input_x);
  float x = input_x + sin_1;
  float x_1 = x * 2.0f;
  x_1 += 1.0f;
  output.frag_color = x_1;
  return output;
}
