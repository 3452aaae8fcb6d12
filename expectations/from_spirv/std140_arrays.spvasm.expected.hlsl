struct Weights {
  float weights[3];
  float2 turn[2];
};

static float2 color = (float2)0;
cbuffer Weights_1_cbuffer : register(b0, space0) {
  Weights Weights_1;
};

struct Outputs {
  float2 color : SV_Target0;
};

Outputs main() {
  Outputs output;
  color = Weights_1.turn[1] * Weights_1.weights[2];
  output.color = color;
  return output;
}
