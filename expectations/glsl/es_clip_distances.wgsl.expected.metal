#include <metal_stdlib>
using namespace metal;

struct Inputs {
  float4 p [[attribute(0)]];
};

struct Outputs {
  float4 position [[position]];
  float clip_distances [[clip_distance]] [1];
  float _clip0 [[user(clip0)]];
};

vertex Outputs main_1(
    Inputs in [[stage_in]]) {
  Outputs out = {};
  out.position = in.p;
  out.clip_distances[0] = in.p.x;
  out._clip0 = out.clip_distances[0];
  return out;
}
