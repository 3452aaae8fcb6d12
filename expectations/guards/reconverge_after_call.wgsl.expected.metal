#include <metal_stdlib>
using namespace metal;

static uint pick(uint i, threadgroup array<uint, 8>& tile) {
  if (i > 3u) {
    return tile[1];
  }
  return 7u;
}

[[max_total_threads_per_threadgroup(8)]]
kernel void main_1(
    uint local_invocation_index [[thread_index_in_threadgroup]]) {
  threadgroup array<uint, 8> tile;
  uint i = local_invocation_index;
  tile[i] = 0u;
  threadgroup_barrier(mem_flags::mem_threadgroup);
  uint x = pick(i, tile);
  threadgroup_barrier(mem_flags::mem_threadgroup);
  tile[i] = x;
}
