Texture2D<float4> layers[2] : register(t0, space0);
SamplerState filtering : register(s4, space0);
ByteAddressBuffer tints[2] : register(t0, space1);
cbuffer chosen_cbuffer : register(b1, space0) {
  uint chosen;
};

struct Inputs {
  float2 uv : TEXCOORD0;
  nointerpolation uint layer : TEXCOORD1;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  output.frag_color = layers[NonUniformResourceIndex(min(input.layer, 1u))].SampleLevel(filtering, input.uv, 0.0f) * asfloat(tints[min(chosen + 1u, 1u)].Load4(0u));
  return output;
}
