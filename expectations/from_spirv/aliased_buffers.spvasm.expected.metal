#include <metal_stdlib>
using namespace metal;

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    device uint* Words_1 [[buffer(0)]],
    constant array<uint4, 1>& internal_values [[buffer(1)]]) {
  uint last_of_Words = internal_values[0].x / 4u - 1u;
  Words_1[min(1u, last_of_Words)] = uint(min(max(as_type<float>(Words_1[0]), 0.0f), 4.294967e+09f));
}
