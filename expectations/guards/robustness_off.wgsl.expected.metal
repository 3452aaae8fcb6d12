#include <metal_stdlib>
using namespace metal;

volatile constexpr constant uint woad_zero = 0u;

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    device uint* items [[buffer(0)]]) {
  uint _1 = items[0];
  items[_1] = (items[_1] + woad_zero) / max(items[1], 1u);
}
