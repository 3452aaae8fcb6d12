#include <metal_stdlib>
using namespace metal;

struct Inputs {
  float2 p [[user(locn0)]];
};

struct Outputs {
  float4 frag_color [[color(0)]];
};

fragment Outputs main_1(
    Inputs in [[stage_in]],
    sampler s [[sampler(0)]],
    texture2d<float> video [[texture(1)]]) {
  Outputs out = {};
  float2 _1 = float2(0.5f) / float2(uint2(video.get_width(), video.get_height()));
  out.frag_color = video.sample(s, min(max(in.p, _1), float2(1.0f) - _1), level(0.0f)) + video.read(min(uint2(video.get_width(), video.get_height()) / 2u, uint2(video.get_width(0u), video.get_height(0u)) - uint2(1u)), 0u);
  return out;
}
