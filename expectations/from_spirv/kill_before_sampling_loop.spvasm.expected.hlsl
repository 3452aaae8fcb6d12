static float2 uv = (float2)0;
static float4 color = (float4)0;
Texture2D<float4> picture : register(t0, space0);
SamplerState picture_sampler : register(s500, space0);

struct Inputs {
  float2 uv : TEXCOORD0;
};

struct Outputs {
  float4 color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  uv = input.uv;
  if (uv.x < 0.0f) {
    discard;
  }
  color = (float4)0;
  for (int i = 0; i < 2; i++) {
    color += picture.Sample(picture_sampler, uv * float(i));
  }
  output.color = color;
  return output;
}
