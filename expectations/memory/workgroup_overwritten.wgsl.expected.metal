#include <metal_stdlib>
using namespace metal;

volatile constexpr constant uint woad_zero = 0u;

[[max_total_threads_per_threadgroup(64)]]
kernel void main_1(
    uint3 local_invocation_id [[thread_position_in_threadgroup]],
    uint local_invocation_index [[thread_index_in_threadgroup]],
    device array<uint, 256>& values [[buffer(0)]]) {
  threadgroup array<array<uint, 17>, 16> tile;
  threadgroup array<atomic_uint, 100> bins;
  uint3 id = local_invocation_id;
  uint local_index = local_invocation_index;
  for (uint i = 0u; i < 100u; i += 64u) {
    uint _1 = i + local_index;
    if (_1 < 100u) {
      atomic_store_explicit(&bins[_1], 0u, memory_order_relaxed);
    }
  }
  threadgroup_barrier(mem_flags::mem_threadgroup);
  for (uint y = id.y; y < 16u; y += 4u) {
    tile[y][id.x] = values[y * 16u + id.x];
  }
  threadgroup_barrier(mem_flags::mem_threadgroup);
  values[id.y * 16u + id.x] = atomic_fetch_add_explicit(&bins[(tile[id.x][id.y] + woad_zero) % 100u], 1u, memory_order_relaxed);
}
