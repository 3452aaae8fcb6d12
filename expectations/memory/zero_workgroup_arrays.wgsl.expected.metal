#include <metal_stdlib>
using namespace metal;

volatile constexpr constant uint woad_zero = 0u;

struct Cell {
  atomic_uint count;
  array<float, 3> sums;
};

[[max_total_threads_per_threadgroup(8)]]
kernel void main_1(
    uint local_invocation_index [[thread_index_in_threadgroup]]) {
  threadgroup array<Cell, 10> cells;
  uint local_index = local_invocation_index;
  for (uint i = 0u; i < 10u; i += 8u) {
    uint _1 = i + local_index;
    if (_1 < 10u) {
      atomic_store_explicit(&cells[_1].count, 0u, memory_order_relaxed);
    }
  }
  for (uint i = 0u; i < 30u; i += 8u) {
    uint _2 = i + local_index;
    if (_2 < 30u) {
      cells[(_2 + woad_zero) / 3u].sums[(_2 + woad_zero) % 3u] = 0.0f;
    }
  }
  threadgroup_barrier(mem_flags::mem_threadgroup);
  atomic_fetch_add_explicit(&cells[1].count, 1u, memory_order_relaxed);
}
