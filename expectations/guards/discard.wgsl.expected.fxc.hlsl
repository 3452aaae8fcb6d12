Texture2D<float4> image : register(t0, space0);
SamplerState filtering : register(s1, space0);
RWByteAddressBuffer shaded : register(u2, space0);
static bool discarded = false;

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(
    float2 input_uv : TEXCOORD0) {
  Outputs output;
  if (input_uv.x < 0.0f) {
    discarded = true;
  }
  uint _1;
  if (!discarded) {
    uint old_value;
    shaded.InterlockedAdd(0u, 1u, old_value);
    _1 = old_value;
  } else {
    _1 = 0u;
  }
  output.frag_color = image.Sample(filtering, input_uv);
  if (discarded) {
    discard;
  }
  return output;
}
