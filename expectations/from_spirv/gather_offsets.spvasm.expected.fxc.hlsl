static float4 color = (float4)0;
Texture2D<float4> picture : register(t0, space0);
SamplerState picture_sampler : register(s500, space0);
static float2 uv = (float2)0;

uint2 texture_size(Texture2D<float4> image) {
  uint2 info;
  image.GetDimensions(info.x, info.y);
  return info;
}

struct Outputs {
  float4 color : SV_Target0;
};

Outputs main(
    float2 input_uv : TEXCOORD0) {
  Outputs output;
  uv = input_uv;
  float2 _1 = uv;
  int2 _2 = int2(clamp(uv, (float2)(-2.1474836e+09f), (float2)2.1474835e+09f));
  color = picture.GatherBlue(picture_sampler, _1 + float2(_2) / float2(texture_size(picture)));
  output.color = color;
  return output;
}
