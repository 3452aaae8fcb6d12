#include <metal_stdlib>
using namespace metal;

struct Tint {
  float4 color;
};

struct Inputs {
  float2 uv [[user(locn0)]];
  uint layer [[user(locn1), flat]];
};

struct Outputs {
  float4 frag_color [[color(0)]];
};

fragment Outputs main_1(
    Inputs in [[stage_in]],
    array<texture2d<float>, 2> layers [[texture(0)]],
    sampler filtering [[sampler(4)]],
    const device Tint* _buffer0 [[buffer(0)]],
    const device Tint* _buffer1 [[buffer(1)]],
    constant uint& chosen [[buffer(2)]]) {
  array<const device Tint*, 2> tints = {_buffer0, _buffer1};
  Outputs out = {};
  out.frag_color = layers[min(in.layer, 1u)].sample(filtering, in.uv, level(0.0f)) * (*tints[min(chosen + 1u, 1u)]).color;
  return out;
}
