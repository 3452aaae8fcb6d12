#include <metal_stdlib>
using namespace metal;

struct x_atomic_compare_exchange_result_u32 {
  uint old_value;
  bool exchanged;
};

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    uint3 global_invocation_id [[thread_position_in_grid]],
    texture2d<uint, access::read_write> counts [[texture(0)]]) {
  uint3 global_invocation_id_1 = global_invocation_id;
  int2 at = int3(global_invocation_id_1).xy;
  uint _1;
  if (all(uint2(at) < uint2(counts.get_width(), counts.get_height()))) {
    _1 = counts.atomic_fetch_add(uint2(at), uint4(1u)).x;
  } else {
    _1 = 0u;
  }
  uint old_value = 0u;
  uint2 loop_budget = uint2(4294967295u);
  while (true) {
    uint2 _2 = loop_budget;
    bool2 _3 = _2 == uint2(0u);
    if (all(_3)) {
      break;
    }
    loop_budget = _2 - uint2(1u, uint(_3.x));
    uint4 old_value_1 = uint4(_1);
    bool _4 = counts.atomic_compare_exchange_weak(uint2(int2(0)), &old_value_1, uint4(7u));
    x_atomic_compare_exchange_result_u32 _5 = x_atomic_compare_exchange_result_u32{old_value_1.x, _4};
    uint _6 = _5.old_value;
    old_value = _6;
    if (_5.exchanged || _6 != _1) {
      break;
    }
  }
}
