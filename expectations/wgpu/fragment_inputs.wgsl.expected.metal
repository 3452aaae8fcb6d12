#include <metal_stdlib>
using namespace metal;

struct Inputs {
  float3 barycentric [[barycentric_coord]];
};

struct Outputs {
  float frag_depth [[depth(greater)]];
};

fragment Outputs main_1(
    Inputs in [[stage_in]],
    uint primitive_index [[primitive_id]],
    uint view_index [[amplification_id]]) {
  Outputs out = {};
  float3 weights = in.barycentric;
  uint view = view_index;
  uint primitive = primitive_index;
  out.frag_depth = weights[min(view + primitive, 2u)];
  return out;
}
