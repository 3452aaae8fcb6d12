static float4 color = (float4)0;
Texture2D<float4> picture : register(t0, space0);
SamplerState picture_sampler : register(s500, space0);
static float2 uv = (float2)0;

struct Outputs {
  float4 color : SV_Target0;
};

Outputs main(
    float2 input_uv : TEXCOORD0) {
  Outputs output;
  uv = input_uv;
  float2 _1 = uv;
  color = float4(picture.GatherGreen(picture_sampler, _1, (int2)0).w, picture.GatherGreen(picture_sampler, _1, int2(2, 0)).w, picture.GatherGreen(picture_sampler, _1, int2(0, -3)).w, picture.GatherGreen(picture_sampler, _1, int2(20, 1)).w);
  output.color = color;
  return output;
}
