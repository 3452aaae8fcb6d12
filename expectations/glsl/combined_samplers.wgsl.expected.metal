#include <metal_stdlib>
using namespace metal;

struct Inputs {
  float2 uv [[user(locn0)]];
};

struct Outputs {
  float4 frag_color [[color(0)]];
};

static float lit(depth2d_array<float> map, float2 uv, uint layer, sampler comparer) {
  return map.sample_compare(comparer, uv, layer, 0.5f, int2(1, -1)) + map.sample_compare(comparer, uv, layer, 0.5f, level(0));
}

fragment Outputs main_1(
    Inputs in [[stage_in]],
    depth2d_array<float> depth [[texture(0)]],
    sampler comparer [[sampler(1)]],
    sampler nearest [[sampler(0)]]) {
  Outputs out = {};
  out.frag_color = float4(lit(depth, in.uv, 1u, comparer), depth.sample(nearest, in.uv, 0u), depth.read(min(uint2(min(max(in.uv, float2(0.0f)), float2(4.294967e+09f))), uint2(depth.get_width(0u), depth.get_height(0u)) - uint2(1u)), min(2u, depth.get_array_size() - 1u), 0u), float(depth.get_array_size()));
  return out;
}
