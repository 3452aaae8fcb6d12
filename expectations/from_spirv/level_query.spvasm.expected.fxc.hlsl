static float2 levels = (float2)0;
Texture2D<float4> picture : register(t0, space0);
SamplerState picture_sampler : register(s500, space0);
static float2 uv = (float2)0;

struct Outputs {
  float2 levels : SV_Target0;
};

Outputs main(
    float2 input_uv : TEXCOORD0) {
  Outputs output;
  uv = input_uv;
  float2 _1 = uv;
  levels = float2(picture.CalculateLevelOfDetail(picture_sampler, _1), picture.CalculateLevelOfDetailUnclamped(picture_sampler, _1));
  output.levels = levels;
  return output;
}
