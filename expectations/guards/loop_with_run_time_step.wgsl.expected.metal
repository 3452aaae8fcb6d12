#include <metal_stdlib>
using namespace metal;

static uint furthest(uint first, uint count_1, uint stride) {
  return float(count_1) * float(stride) + float(first) > 4e+09f ? 4294967295u : first + count_1 * stride;
}

[[max_total_threads_per_threadgroup(64)]]
kernel void main_1(
    uint3 global_invocation_id [[thread_position_in_grid]],
    uint3 num_workgroups [[threadgroups_per_grid]],
    constant uint& count [[buffer(0)]],
    device float* values [[buffer(1)]],
    constant array<uint4, 1>& internal_values [[buffer(2)]]) {
  uint last_of_values = internal_values[0].x / 4u - 1u;
  uint3 id = global_invocation_id;
  uint3 groups = num_workgroups;
  uint2 loop_budget = uint2(4294967295u);
  uint _1 = count;
  uint _2 = id.x;
  if (groups.x * 64u - 1u <= 1073741823u && _1 <= 2147483647u && furthest(_2, _1 - _2 - 1u, 1u) < internal_values[0].x / 4u) {
    for (uint i = id.x; i < count; i += groups.x * 64u) {
      values[i] *= 2.0f;
    }
  } else {
    for (uint i = id.x; i < count; i += groups.x * 64u) {
      uint2 _3 = loop_budget;
      bool2 _4 = _3 == uint2(0u);
      if (all(_4)) {
        break;
      }
      loop_budget = _3 - uint2(1u, uint(_4.x));
      values[min(i, last_of_values)] *= 2.0f;
    }
  }
}
