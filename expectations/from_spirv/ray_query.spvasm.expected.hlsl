static RayQuery<RAY_FLAG_NONE> query;
RaytracingAccelerationStructure scene : register(t0, space0);
RWByteAddressBuffer Result_1 : register(u1, space0);
static uint query_state = 0u;

RayDesc make_ray(float3 origin, float t_min, float3 direction, float t_max) {
  RayDesc ray = {origin, t_min, direction, t_max};
  return ray;
}

void search() {
  uint2 loop_budget = (uint2)4294967295u;
  while (true) {
    bool _1;
    if (query_state >= 2u) {
      bool _2 = query.Proceed();
      query_state = _2 ? 3u : 1u;
      _1 = _2;
    } else {
      _1 = false;
    }
    if (!_1) {
      break;
    }
    uint2 _3 = loop_budget;
    bool2 _4 = _3 == (uint2)0;
    if (all(_4)) {
      break;
    }
    loop_budget = _3 - uint2(1u, uint(_4.x));
    if (query_state == 3u && query.CandidateType() == 0u && query.CandidateTriangleFrontFace()) {
      if (query_state == 3u && query.CandidateType() == 0u) {
        query.CommitNonOpaqueTriangleHit();
      }
    }
  }
}

[numthreads(1, 1, 1)]
void main() {
  query_state = 2u;
  query.TraceRayInline(scene, 0u, 255u, make_ray((float3)0, 0.0f, float3(0.0f, 0.0f, 1.0f), 9.0f));
  search();
  float _1;
  if (query_state != 0u && query.CommittedStatus() != 0u) {
    _1 = query.CommittedRayT();
  } else {
    _1 = 0.0f;
  }
  Result_1.Store(0u, asuint(_1));
}
