#include <metal_stdlib>
using namespace metal;

struct Params {
  uint width;
  uint stride;
};

static uint furthest(uint first, uint count, uint stride) {
  return float(count) * float(stride) + float(first) > 4e+09f ? 4294967295u : first + count * stride;
}

static float element_unchecked(uint row, uint column, constant Params& p, const device float* matrix_1) {
  return matrix_1[row * p.stride + column];
}

static float element(uint row, uint column, constant Params& p, const device float* matrix_1, constant array<uint4, 1>& internal_values) {
  uint last_of_matrix = internal_values[0].y / 4u - 1u;
  return matrix_1[min(row * p.stride + column, last_of_matrix)];
}

[[max_total_threads_per_threadgroup(64)]]
kernel void main_1(
    uint3 global_invocation_id [[thread_position_in_grid]],
    constant Params& p [[buffer(0)]],
    const device float* matrix_1 [[buffer(1)]],
    device float* sums [[buffer(2)]],
    constant array<uint4, 1>& internal_values [[buffer(3)]]) {
  uint3 id = global_invocation_id;
  if (id.x >= internal_values[0].x / 4u) {
    return;
  }
  float sum = 0.0f;
  uint limit = min(p.width, 4294967294u);
  if (furthest(min(id.x * p.stride, 4294967294u) + 1u, (p.width - 1u) / 2u, 2u) < internal_values[0].y / 4u) {
    for (uint i = 0u; i < limit; i += 2u) {
      sum += element_unchecked(id.x, i, p, matrix_1) * element_unchecked(id.x, i + 1u, p, matrix_1);
    }
  } else {
    for (uint i = 0u; i < limit; i += 2u) {
      sum += element(id.x, i, p, matrix_1, internal_values) * element(id.x, i + 1u, p, matrix_1, internal_values);
    }
  }
  sums[id.x] = sum;
}
