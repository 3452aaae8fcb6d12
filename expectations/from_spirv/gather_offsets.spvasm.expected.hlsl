static float4 color = (float4)0;
Texture2D<float4> picture : register(t0, space0);
SamplerState picture_sampler : register(s500, space0);
static float2 uv = (float2)0;

struct Inputs {
  float2 uv : TEXCOORD0;
};

struct Outputs {
  float4 color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  uv = input.uv;
  color = picture.GatherBlue(picture_sampler, uv, int2(clamp(uv, (float2)(-2.1474836e+09f), (float2)2.1474835e+09f)));
  output.color = color;
  return output;
}
