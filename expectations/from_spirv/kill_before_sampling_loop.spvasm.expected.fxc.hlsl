struct FragmentOutput {
  float4 color;
};

static float2 uv = (float2)0;
static float4 color = (float4)0;
Texture2D<float4> picture : register(t0, space0);
SamplerState picture_sampler : register(s500, space0);
static bool discarded = false;

FragmentOutput main_body(float2 uv_1) {
  uv = uv_1;
  if (uv.x < 0.0f) {
    discarded = true;
    return (FragmentOutput)0;
  }
  color = (float4)0;
  [loop] for (int i = 0; i < 2; i++) {
    color += picture.Sample(picture_sampler, uv * float(i));
  }
  FragmentOutput _1 = {color};
  return _1;
}

struct Outputs {
  float4 color : SV_Target0;
};

Outputs main(
    float2 input_uv : TEXCOORD0) {
  Outputs output;
  output.color = main_body(input_uv).color;
  if (discarded) {
    discard;
  }
  return output;
}
