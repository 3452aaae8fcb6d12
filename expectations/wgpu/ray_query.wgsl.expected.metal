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

struct RayDesc {
  uint flags;
  uint cull_mask;
  float tmin;
  float tmax;
  float3 origin;
  float3 dir;
};

struct RayIntersection {
  uint kind;
  float t;
  uint instance_custom_data;
  uint instance_index;
  uint sbt_record_offset;
  uint geometry_index;
  uint primitive_index;
  float2 barycentrics;
  bool front_face;
  float4x3 object_to_world;
  float4x3 world_to_object;
};

struct Inputs {
  float3 origin [[user(locn0)]];
};

struct Outputs {
  float frag_color [[color(0)]];
};

fragment Outputs main_1(
    Inputs in [[stage_in]],
    raytracing::instance_acceleration_structure scene [[buffer(0)]]) {
  Outputs out = {};
  woad_ray_query query;
  RayDesc _1 = RayDesc{64u, 3u, 0.5f, 90.0f, in.origin, float3(0.0f, 0.0f, 1.0f)};
  woad_reset(query, scene, _1.flags, _1.cull_mask, _1.origin, _1.tmin, _1.dir, _1.tmax);
  uint2 loop_budget = uint2(4294967295u);
  while (query.next()) {
    uint2 _2 = loop_budget;
    bool2 _3 = _2 == uint2(0u);
    if (all(_3)) {
      break;
    }
    loop_budget = _2 - uint2(1u, uint(_3.x));
    RayIntersection hit = RayIntersection{};
    uint _4 = all(query.get_candidate_object_to_world_transform()[0] == float3(0.0f)) ? 0u : (uint(query.get_candidate_intersection_type() == raytracing::intersection_type::bounding_box) != 0u ? 3u : 1u);
    hit.kind = _4;
    if (_4 == 1u) {
      hit.t = query.get_candidate_triangle_distance();
      hit.barycentrics = query.get_candidate_triangle_barycentric_coord();
    }
    if (hit.kind == 3u) {
      query.commit_bounding_box_intersection(2.0f);
    }
  }
  RayIntersection hit = RayIntersection{};
  uint _5 = uint(query.get_committed_intersection_type());
  if (_5 != 0u) {
    hit.t = query.get_committed_distance();
  }
  hit.kind = _5;
  if (_5 == 1u) {
    hit.barycentrics = query.get_committed_triangle_barycentric_coord();
  }
  RayIntersection hit_1 = hit;
  out.frag_color = hit_1.t * hit_1.barycentrics.x;
  return out;
}
