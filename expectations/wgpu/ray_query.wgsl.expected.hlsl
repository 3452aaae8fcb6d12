struct RayDesc_1 {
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

RaytracingAccelerationStructure scene : register(t0, space0);

RayDesc make_ray(float3 origin, float t_min, float3 direction, float t_max) {
  RayDesc ray = {origin, t_min, direction, t_max};
  return ray;
}

struct Inputs {
  float3 origin : TEXCOORD0;
};

struct Outputs {
  float frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  RayQuery<RAY_FLAG_NONE> query;
  RayDesc_1 _1 = {64u, 3u, 0.5f, 90.0f, input.origin, float3(0.0f, 0.0f, 1.0f)};
  query.TraceRayInline(scene, _1.flags, _1.cull_mask, make_ray(_1.origin, _1.tmin, _1.dir, _1.tmax));
  uint2 loop_budget = (uint2)4294967295u;
  while (query.Proceed()) {
    uint2 _2 = loop_budget;
    bool2 _3 = _2 == (uint2)0;
    if (all(_3)) {
      break;
    }
    loop_budget = _2 - uint2(1u, uint(_3.x));
    RayIntersection hit = (RayIntersection)0;
    uint _4 = all(query.CandidateObjectToWorld4x3()[0] == (float3)0) ? 0u : (query.CandidateType() != 0u ? 3u : 1u);
    hit.kind = _4;
    if (_4 == 1u) {
      hit.t = query.CandidateTriangleRayT();
      hit.barycentrics = query.CandidateTriangleBarycentrics();
    }
    if (hit.kind == 3u) {
      query.CommitProceduralPrimitiveHit(2.0f);
    }
  }
  RayIntersection hit = (RayIntersection)0;
  uint _5 = query.CommittedStatus();
  if (_5 != 0u) {
    hit.t = query.CommittedRayT();
  }
  hit.kind = _5;
  if (_5 == 1u) {
    hit.barycentrics = query.CommittedTriangleBarycentrics();
  }
  RayIntersection hit_1 = hit;
  output.frag_color = hit_1.t * hit_1.barycentrics.x;
  return output;
}
