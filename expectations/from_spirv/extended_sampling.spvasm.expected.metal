#include <metal_stdlib>
using namespace metal;

struct Inputs {
  float3 uv [[user(locn0)]];
};

struct Outputs {
  float4 color [[color(0)]];
};

fragment Outputs main_1(
    Inputs in [[stage_in]],
    depth2d<float> shadow [[texture(0)]],
    texture2d<uint> ids [[texture(1)]],
    sampler shadow_sampler [[sampler(0)]],
    sampler ids_sampler [[sampler(1)]]) {
  float4 color = float4(0.0f);
  float3 uv = float3(0.0f);
  Outputs out = {};
  uv = in.uv;
  float3 _1 = uv;
  float3 _2 = uv;
  float3 _3 = uv;
  color = float4(shadow.sample_compare(shadow_sampler, _1.xy, _1.z, bias(1.5f)), shadow.sample_compare(shadow_sampler, _2.xy, _2.z, level(2.0f)), shadow.sample_compare(shadow_sampler, _3.xy, _3.z, gradient2d(uv.xy, uv.yx)), float(ids.sample(ids_sampler, uv.xy).x));
  out.color = color;
  return out;
}
