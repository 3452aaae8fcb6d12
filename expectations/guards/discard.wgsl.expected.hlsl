Texture2D<float4> image : register(t0, space0);
SamplerState filtering : register(s1, space0);
RWByteAddressBuffer shaded : register(u2, space0);

struct Inputs {
  float2 uv : TEXCOORD0;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  if (input.uv.x < 0.0f) {
    discard;
  }
  uint old_value;
  shaded.InterlockedAdd(0u, 1u, old_value);
  output.frag_color = image.Sample(filtering, input.uv);
  return output;
}
