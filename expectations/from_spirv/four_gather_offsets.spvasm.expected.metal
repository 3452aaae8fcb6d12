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
  float2 _1 = uv;
  color = float4(picture.gather(picture_sampler, _1, int2(0), component::y).w, picture.gather(picture_sampler, _1, int2(2, 0), component::y).w, picture.gather(picture_sampler, _1, int2(0, -3), component::y).w, picture.gather(picture_sampler, _1 + float2(int2(20, 1)) / float2(uint2(picture.get_width(), picture.get_height())), int2(0), component::y).w);
  out.color = color;
  return out;
}
