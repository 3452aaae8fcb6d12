static const float constant[3] = {0.25f, 0.5f, 0.25f};
cbuffer i_cbuffer : register(b0, space0) {
  uint i;
};

struct Inputs {
  float x : TEXCOORD0;
};

struct Outputs {
  float frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  float _1[2] = {input.x, 1.0f};
  output.frag_color = constant[min(i, 2u)] * _1[min(i, 1u)];
  return output;
}
