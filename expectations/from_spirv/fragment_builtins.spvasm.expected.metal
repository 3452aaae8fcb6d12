#include <metal_stdlib>
using namespace metal;

struct Inputs {
  float _clip0 [[user(clip0)]];
  float _clip1 [[user(clip1)]];
  float _cull0 [[user(cull0)]];
};

struct Outputs {
  float4 color [[color(0)]];
};

fragment Outputs main_1(
    Inputs in [[stage_in]],
    uint sample_index [[sample_id]],
    float2 point_coord [[point_coord]],
    uint layer [[render_target_array_index]],
    uint viewport_index [[viewport_array_index]]) {
  float4 color = float4(0.0f);
  float2 gl_PointCoord = float2(0.0f);
  array<float, 2> gl_ClipDistance = array<float, 2>{};
  array<float, 1> gl_CullDistance = array<float, 1>{};
  float2 gl_SamplePosition = float2(0.0f);
  int gl_Layer = 0;
  int gl_ViewportIndex = 0;
  array<float, 2> clip_distances;
  clip_distances[0] = in._clip0;
  clip_distances[1] = in._clip1;
  array<float, 1> cull_distances;
  cull_distances[0] = in._cull0;
  Outputs out = {};
  float2 point_coord_1 = point_coord;
  array<float, 2> clip_distances_1 = clip_distances;
  array<float, 1> cull_distances_1 = cull_distances;
  float2 sample_position = get_sample_position(sample_index);
  uint layer_1 = layer;
  uint viewport_index_1 = viewport_index;
  gl_PointCoord = point_coord_1;
  gl_ClipDistance = clip_distances_1;
  gl_CullDistance = cull_distances_1;
  gl_SamplePosition = sample_position;
  gl_Layer = int(layer_1);
  gl_ViewportIndex = int(viewport_index_1);
  color = float4(gl_PointCoord, gl_ClipDistance[1], gl_CullDistance[0]);
  float2 _1 = color.xy + gl_SamplePosition * float(int(uint(gl_Layer) + uint(gl_ViewportIndex)));
  color.x = _1.x;
  color.y = _1.y;
  out.color = color;
  return out;
}
