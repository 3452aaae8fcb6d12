Texture2D<float4> layers[2] : register(t0, space0);
SamplerState filtering : register(s4, space0);
ByteAddressBuffer tints[2] : register(t0, space1);
cbuffer chosen_cbuffer : register(b1, space0) {
  uint chosen;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(
    float2 input_uv : TEXCOORD0,
    nointerpolation uint input_layer : TEXCOORD1) {
  Outputs output;
  output.frag_color = layers[NonUniformResourceIndex(min(input_layer, 1u))].SampleLevel(filtering, input_uv, 0.0f) * asfloat(tints[min(chosen + 1u, 1u)].Load4(0u));
  return output;
}
