cbuffer transforms_cbuffer : register(b0, space0) {
  uint4 transforms[4];
};

struct Inputs {
  float3 p : TEXCOORD0;
};

struct Outputs {
  float2 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  uint _1 = min(uint(clamp(input.p.z, 0.0f, 4.294967e+09f)), 1u);
  output.frag_color = mul(mul(input.p, float3x2(asfloat(transforms[0].xy), asfloat(transforms[0].zw), asfloat(transforms[1].xy))), float2x2(asfloat(transforms[_1 + 1u].zw), asfloat(transforms[_1 + 2u].xy)));
  return output;
}
