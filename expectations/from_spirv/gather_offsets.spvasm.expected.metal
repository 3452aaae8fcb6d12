#include <metal_stdlib>
using namespace metal;

struct Inputs {
  float2 uv [[user(locn0)]];
};

struct Outputs {
  float4 color [[color(0)]];
};

fragment Outputs main_1(
    Inputs in [[stage_in]],
    texture2d<float> picture [[texture(0)]],
    sampler picture_sampler [[sampler(0)]]) {
  float4 color = float4(0.0f);
  float2 uv = float2(0.0f);
  Outputs out = {};
  uv = in.uv;
  color = picture.gather(picture_sampler, uv + float2(int2(min(max(uv, float2(-2.1474836e+09f)), float2(2.1474835e+09f)))) / float2(uint2(picture.get_width(), picture.get_height())), int2(0), component::z);
  out.color = color;
  return out;
}
