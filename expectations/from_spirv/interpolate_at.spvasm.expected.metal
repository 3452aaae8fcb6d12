#include <metal_stdlib>
using namespace metal;

struct Inputs {
  interpolant<float2, interpolation::perspective> uv_0 [[user(locn0)]];
  interpolant<float2, interpolation::perspective> uv_1 [[user(locn1)]];
  int which [[user(locn2), flat]];
};

struct Outputs {
  float4 color [[color(0)]];
};

fragment Outputs main_1(
    Inputs in [[stage_in]]) {
  float4 color = float4(0.0f);
  int which = 0;
  Outputs out = {};
  which = in.which;
  color = float4(array<float2, 2>{in.uv_0.interpolate_at_centroid(), in.uv_1.interpolate_at_centroid()}[min(uint(which), 1u)], in.uv_0.interpolate_at_sample(uint(which)).y, in.uv_1.interpolate_at_offset(float2(0.25f) + float2(0.5f)).x + in.uv_0.interpolate_at_center().x);
  out.color = color;
  return out;
}
