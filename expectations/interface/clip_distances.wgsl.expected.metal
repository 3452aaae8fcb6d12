#include <metal_stdlib>
using namespace metal;

struct Inputs {
  float4 p [[attribute(0)]];
};

struct Outputs {
  float4 position [[position]];
  float clip_distances [[clip_distance]] [5];
  float _clip0 [[user(clip0)]];
  float _clip1 [[user(clip1)]];
  float _clip2 [[user(clip2)]];
  float _clip3 [[user(clip3)]];
  float _clip4 [[user(clip4)]];
};

vertex Outputs main_1(
    Inputs in [[stage_in]]) {
  Outputs out = {};
  out.position = in.p;
  out.clip_distances[0] = in.p.x;
  out.clip_distances[1] = in.p.y;
  out.clip_distances[2] = in.p.z;
  out.clip_distances[3] = in.p.w;
  out.clip_distances[4] = 1.0f;
  out._clip0 = out.clip_distances[0];
  out._clip1 = out.clip_distances[1];
  out._clip2 = out.clip_distances[2];
  out._clip3 = out.clip_distances[3];
  out._clip4 = out.clip_distances[4];
  return out;
}
