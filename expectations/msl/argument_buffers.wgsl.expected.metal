#include <metal_stdlib>
using namespace metal;

struct Inputs {
  float2 uv [[user(locn0)]];
};

struct Outputs {
  float4 frag_color [[color(0)]];
};

struct Group1 {
  constant float4* tint [[id(0)]];
  texture2d<float> image [[id(1)]];
  sampler filtering [[id(2)]];
  constant uint* _unused3 [[id(3)]];
  const device float* weights [[id(4)]];
};

fragment Outputs shade(
    Inputs in [[stage_in]],
    constant Group1& group1 [[buffer(1)]],
    constant float& scale [[buffer(0)]],
    constant array<uint4, 1>& internal_values [[buffer(2)]]) {
  constant float4& tint = *group1.tint;
  texture2d<float> image = group1.image;
  sampler filtering = group1.filtering;
  const device float* weights = group1.weights;
  Outputs out = {};
  uint last_of_weights = internal_values[0].x / 4u - 1u;
  out.frag_color = image.sample(filtering, in.uv * scale) * tint * weights[min(uint(min(max(in.uv.x, 0.0f), 4.294967e+09f)), last_of_weights)];
  return out;
}
