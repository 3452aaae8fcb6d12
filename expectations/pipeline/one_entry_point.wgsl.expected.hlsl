cbuffer b_cbuffer : register(b1, space0) {
  float b;
};

struct Outputs {
  float frag_color : SV_Target0;
};

Outputs second() {
  Outputs output;
  output.frag_color = b;
  return output;
}
