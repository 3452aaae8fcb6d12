#include <metal_stdlib>
using namespace metal;

static uint find(uint x, device array<array<uint, 4>, 4>& grid) {
  for (uint i = 0u; i < 4u; i++) {
    for (uint j = 0u; j < 4u; j++) {
      if (grid[i][j] == x) {
        return i;
      }
    }
  }
  return 4u;
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    device array<array<uint, 4>, 4>& grid [[buffer(0)]]) {
  grid[0][0] = find(7u, grid);
}
