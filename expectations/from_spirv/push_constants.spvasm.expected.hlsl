static float color = 0.0f;
cbuffer Push_1_cbuffer : register(b0, space0) {
  uint4 Push_1[2];
};

struct Outputs {
  float color : SV_Target0;
};

Outputs main() {
  Outputs output;
  color = asfloat(Push_1[1].y);
  output.color = color;
  return output;
}
