cbuffer tint_cbuffer : register(b4, space1) {
  float4 tint;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main() {
  Outputs output;
  output.frag_color = tint;
  return output;
}
