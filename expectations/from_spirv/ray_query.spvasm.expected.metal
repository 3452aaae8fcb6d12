#include <metal_stdlib>
using namespace metal;

using woad_ray_query =
    raytracing::intersection_query<raytracing::instancing, raytracing::triangle_data>;

static void woad_reset(
    thread woad_ray_query& query, raytracing::instance_acceleration_structure scene, uint flags,
    uint mask, float3 origin, float t_min, float3 direction, float t_max) {
  using namespace raytracing;
  intersection_params params;
  params.accept_any_intersection((flags & 0x4u) != 0u);
  if (flags & 0x3u)
    params.force_opacity(flags & 0x1u ? forced_opacity::opaque : forced_opacity::non_opaque);
  if (flags & 0x30u)
    params.set_triangle_cull_mode(flags & 0x10u ? triangle_cull_mode::back : triangle_cull_mode::front);
  if (flags & 0xC0u)
    params.set_opacity_cull_mode(flags & 0x40u ? opacity_cull_mode::opaque : opacity_cull_mode::non_opaque);
  if (flags & 0x300u)
    params.set_geometry_cull_mode(flags & 0x100u ? geometry_cull_mode::triangle : geometry_cull_mode::bounding_box);
  query.reset(ray(origin, direction, t_min, t_max), scene, mask & 0xFFu, params);
}

struct Result {
  float distance_1;
};

static void search(thread woad_ray_query& query, thread uint& query_state) {
  uint2 loop_budget = uint2(4294967295u);
  while (true) {
    bool _1;
    if (query_state >= 2u) {
      bool _2 = query.next();
      query_state = _2 ? 3u : 1u;
      _1 = _2;
    } else {
      _1 = false;
    }
    if (!_1) {
      break;
    }
    uint2 _3 = loop_budget;
    bool2 _4 = _3 == uint2(0u);
    if (all(_4)) {
      break;
    }
    loop_budget = _3 - uint2(1u, uint(_4.x));
    if (query_state == 3u && uint(query.get_candidate_intersection_type() == raytracing::intersection_type::bounding_box) == 0u && query.is_candidate_triangle_front_facing()) {
      if (query_state == 3u && uint(query.get_candidate_intersection_type() == raytracing::intersection_type::bounding_box) == 0u) {
        query.commit_triangle_intersection();
      }
    }
  }
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    raytracing::instance_acceleration_structure scene [[buffer(0)]],
    device Result& Result_1 [[buffer(1)]]) {
  woad_ray_query query;
  uint query_state = 0u;
  query_state = 2u;
  woad_reset(query, scene, 0u, 255u, float3(0.0f), 0.0f, float3(0.0f, 0.0f, 1.0f), 9.0f);
  search(query, query_state);
  float _1;
  if (query_state != 0u && uint(query.get_committed_intersection_type()) != 0u) {
    _1 = query.get_committed_distance();
  } else {
    _1 = 0.0f;
  }
  Result_1.distance_1 = _1;
}
