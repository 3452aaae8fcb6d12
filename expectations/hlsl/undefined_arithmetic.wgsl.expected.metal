#include <metal_stdlib>
using namespace metal;

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    device array<int, 4>& o [[buffer(0)]]) {
  int x = o[0];
  o[1] = int(uint(x) - 768u * uint(x / 768));
  o[2] = extract_bits(x, 4u, min(uint(o[2]), 28u));
  o[3] = int(uint(min(max(as_type<float>(x), 0.0f), 4.294967e+09f)));
}
