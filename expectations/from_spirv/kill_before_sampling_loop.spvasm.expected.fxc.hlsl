static float2 uv = (float2)0;
static float4 color = (float4)0;
Texture2D<float4> picture : register(t0, space0);
SamplerState picture_sampler : register(s500, space0);
static bool discarded = false;

struct Outputs {
  float4 color : SV_Target0;
};

Outputs main(
    float2 input_uv : TEXCOORD0) {
  Outputs output;
  uv = input_uv;
  if (uv.x < 0.0f) {
    discarded = true;
  }
  color = (float4)0;
  [loop] for (int i = 0; i < 2; i++) {
    color += picture.Sample(picture_sampler, uv * float(i));
  }
  output.color = color;
  if (discarded) {
    discard;
  }
  return output;
}
