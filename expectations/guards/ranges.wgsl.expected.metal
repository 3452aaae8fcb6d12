#include <metal_stdlib>
using namespace metal;

static int divide_1(int x, int y) {
  bool _1 = y == -1;
  return _1 ? int(0u - uint(x)) : x / ((y == 0 || _1) ? 1 : y);
}

[[max_total_threads_per_threadgroup(64)]]
kernel void main_1(
    uint local_invocation_index [[thread_index_in_threadgroup]],
    device int* data [[buffer(0)]],
    constant array<uint4, 1>& internal_values [[buffer(1)]]) {
  threadgroup array<int, 64> tile;
  uint last_of_data = internal_values[0].x / 4u - 1u;
  uint lane = local_invocation_index;
  tile[lane] = 0;
  threadgroup_barrier(mem_flags::mem_threadgroup);
  int unknown = data[0];
  tile[lane] = data[min(lane, last_of_data)];
  tile[min(uint(unknown), 63u)] = divide_1(100, unknown);
  tile[unknown & 63] = (unknown & 255) % 10;
  tile[lane ^ 1u] = int((uint(unknown) << (uint(unknown) & 31u)) + (uint(unknown) << (lane / 2u)));
  for (int i = 0; i < 64; i++) {
    data[0] = int(uint(data[0]) + uint(tile[i]));
  }
  int limit = min(unknown, 2147483646);
  if (uint(unknown) <= 63u) {
    for (int i = 0; i <= limit; i++) {
      data[0] = int(uint(data[0]) + uint(tile[i]));
    }
  } else {
    for (int i = 0; i <= limit; i++) {
      data[0] = int(uint(data[0]) + uint(tile[min(uint(i), 63u)]));
    }
  }
}
