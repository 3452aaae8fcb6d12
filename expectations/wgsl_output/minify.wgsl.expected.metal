#include <metal_stdlib>
using namespace metal;

struct Inputs {
  float2 coordinates [[user(locn0)]];
};

struct Outputs {
  float4 frag_color [[color(0)]];
};

static float luminance(float3 color) {
  return dot(color, float3(0.25f, 0.5f, 0.25f));
}

fragment Outputs shade(
    Inputs in [[stage_in]],
    texture2d<float> picture [[texture(0)]],
    sampler bilinear [[sampler(1)]]) {
  Outputs out = {};
  float3 color = picture.sample(bilinear, in.coordinates).xyz;
  float gray = luminance(color);
  out.frag_color = float4(float3(1.0f - gray), 1.0f);
  return out;
}
