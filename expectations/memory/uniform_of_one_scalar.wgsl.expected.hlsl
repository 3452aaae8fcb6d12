cbuffer time_cbuffer : register(b3, space1) {
  float time;
};

struct Outputs {
  float frag_color : SV_Target0;
};

Outputs main() {
  Outputs output;
  output.frag_color = time;
  return output;
}
