cbuffer i_cbuffer : register(b0, space0) {
  int i;
};

struct Inputs {
  float3 v : TEXCOORD0;
};

struct Outputs {
  float3 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  float2x3 m = float2x3(input.v, input.v);
  m[min(uint(i), 1u)][min(uint(i), 2u)] = input.v[min(uint(i), 2u)];
  output.frag_color = m[1];
  return output;
}
