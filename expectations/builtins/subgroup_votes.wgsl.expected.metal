#include <metal_stdlib>
using namespace metal;

static uint4 woad_ballot(bool condition, uint size) {
  ulong bits = (simd_vote::vote_t)simd_ballot(condition) & (~0ul >> (64u - size));
  return uint4(as_type<uint2>(bits), 0u, 0u);
}

[[max_total_threads_per_threadgroup(8)]]
kernel void main_1(
    uint subgroup_size [[threads_per_simdgroup]],
    device uint4& v [[buffer(0)]]) {
  bool first = simd_is_first();
  uint4 mask = woad_ballot(first, subgroup_size);
  bool every = simd_all(v.x > 0u);
  if (every != simd_any(v.y > 0u)) {
    v = mask;
  }
}
