struct Big {
  float4 values[300];
};

cbuffer i_cbuffer : register(b0, space0) {
  uint i;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main() {
  Outputs output;
  Big big;
  for (uint i_1 = 0u; i_1 < 300u; i_1++) {
    big.values[i_1] = (float4)0;
  }
  big.values[min(i, 299u)].x = 1.0f;
  output.frag_color = big.values[7];
  return output;
}
