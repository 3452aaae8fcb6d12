#include <metal_stdlib>
using namespace metal;

static uint4 woad_ballot(bool condition, uint size) {
  ulong bits = (simd_vote::vote_t)simd_ballot(condition) & (~0ul >> (64u - size));
  return uint4(as_type<uint2>(bits), 0u, 0u);
}

struct Data {
  uint x;
};

static uint integer_dot(uint4 a, uint4 b) {
  uint4 _1 = a * b;
  return _1.x + _1.y + _1.z + _1.w;
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    uint subgroup_invocation_id [[thread_index_in_simdgroup]],
    uint subgroup_size [[threads_per_simdgroup]],
    device Data& Data_1 [[buffer(0)]]) {
  uint subgroup_invocation_id_1 = subgroup_invocation_id;
  uint4 _1 = max(uint4(subgroup_invocation_id_1), uint4(0u, 32u, 64u, 96u)) - uint4(0u, 32u, 64u, 96u);
  Data_1.x = integer_dot(popcount(woad_ballot(Data_1.x > 0u, subgroup_size) & select((uint4(1u) << (_1 & uint4(31u))) - uint4(1u), uint4(4294967295u), _1 >= uint4(32u))), uint4(1u));
}
