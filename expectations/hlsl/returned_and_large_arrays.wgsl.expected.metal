#include <metal_stdlib>
using namespace metal;

static array<uint, 2> pair(device array<uint, 2>& o) {
  return array<uint, 2>{o[1], 2u};
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    device array<uint, 2>& o [[buffer(0)]]) {
  array<uint, 2000> big = array<uint, 2000>{};
  big[min(o[0], 1999u)] = pair(o)[0];
  o[0] = big[7];
}
