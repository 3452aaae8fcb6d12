#include <metal_stdlib>
using namespace metal;

struct Outputs {
  uint sample_mask [[sample_mask]];
};

fragment Outputs main_1(
    float4 position [[position]],
    uint sample_index [[sample_id]],
    uint sample_mask [[sample_mask]]) {
  Outputs out = {};
  float2 _1 = position.xy;
  float2 _2 = floor(_1) + float2(0.5f);
  float2 _3 = _2 - _1;
  float2 _4 = position.zw;
  float4 p = float4(_2, _4 + dfdx(_4) * _3.x + dfdy(_4) * _3.y);
  uint index = sample_index;
  uint mask = sample_mask & (1u << sample_index);
  out.sample_mask = mask & (uint(min(max(p.x, 0.0f), 4.294967e+09f)) << (index & 31u));
  return out;
}
