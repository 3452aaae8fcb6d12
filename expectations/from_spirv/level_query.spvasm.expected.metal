#include <metal_stdlib>
using namespace metal;

struct Inputs {
  float2 uv [[user(locn0)]];
};

struct Outputs {
  float2 levels [[color(0)]];
};

fragment Outputs main_1(
    Inputs in [[stage_in]],
    texture2d<float> picture [[texture(0)]],
    sampler picture_sampler [[sampler(0)]]) {
  float2 levels = float2(0.0f);
  float2 uv = float2(0.0f);
  Outputs out = {};
  uv = in.uv;
  float2 _1 = uv;
  levels = float2(picture.calculate_clamped_lod(picture_sampler, _1), picture.calculate_unclamped_lod(picture_sampler, _1));
  out.levels = levels;
  return out;
}
