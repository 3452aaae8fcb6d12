#include <metal_stdlib>
using namespace metal;

static uint4 woad_ballot(bool condition, uint size) {
  ulong bits = (simd_vote::vote_t)simd_ballot(condition) & (~0ul >> (64u - size));
  return uint4(as_type<uint2>(bits), 0u, 0u);
}

struct Data {
  uint a;
  float b;
};

static uint subgroup_lane(thread uint& subgroup_size) {
  uint4 _1 = woad_ballot(true, subgroup_size);
  uint _2 = simd_prefix_exclusive_sum(1u);
  uint lane = 0u;
  for (uint i = 0u; i < 7u; i++) {
    uint _3 = lane;
    uint _4 = _3 | (64u >> i);
    uint4 _5 = max(uint4(_4), uint4(0u, 32u, 64u, 96u)) - uint4(0u, 32u, 64u, 96u);
    uint4 _6 = popcount(select(_1 & ((uint4(1u) << (_5 & uint4(31u))) - uint4(1u)), _1, _5 >= uint4(32u)));
    lane = _6.x + _6.y + _6.z + _6.w <= _2 ? _4 : _3;
  }
  return lane;
}

static uint subgroupClusteredAdd_polyfill(uint a, uint b, thread uint& subgroup_size) {
  uint _1 = subgroup_lane(subgroup_size);
  uint4 _2 = woad_ballot(true, subgroup_size);
  uint _3 = _1 - (_1 & (b - 1u));
  uint total = 0u;
  for (uint i = 0u; i < b; i++) {
    uint _4 = i + _3;
    uint _5 = total;
    uint _6 = _5 + simd_shuffle(a, ushort(_4));
    total = ((_2[_4 >> 5u] >> (_4 & 31u)) & 1u) != 0u ? _6 : _5;
  }
  return total;
}

static float subgroupExclusiveMin_polyfill(float a, thread uint& subgroup_size) {
  uint _1 = subgroup_lane(subgroup_size);
  uint4 _2 = woad_ballot(true, subgroup_size);
  uint4 _3 = select(uint4(31u) - clz(_2) + uint4(1u) + uint4(0u, 32u, 64u, 96u), uint4(0u), _2 == uint4(0u));
  uint _4 = max(max(max(_3.x, _3.y), _3.z), _3.w);
  uint _5 = 2139095040u;
  float total = as_type<float>(_5);
  for (uint i = 0u; i < _4; i++) {
    uint _6 = i;
    float _7 = total;
    float _8 = min(_7, simd_shuffle(a, ushort(_6)));
    total = (((_2[_6 >> 5u] >> (_6 & 31u)) & 1u) != 0u && _6 < _1) ? _8 : _7;
  }
  return total;
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    uint subgroup_size [[threads_per_simdgroup]],
    device Data& Data_1 [[buffer(0)]]) {
  Data_1.a = subgroupClusteredAdd_polyfill(Data_1.a, 4u, subgroup_size);
  Data_1.b = subgroupExclusiveMin_polyfill(Data_1.b, subgroup_size);
}
