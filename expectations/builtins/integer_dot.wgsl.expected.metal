#include <metal_stdlib>
using namespace metal;

static int integer_dot(int3 a, int3 b) {
  int3 _1 = int3(uint3(a) * uint3(b));
  return int(uint(_1.x) + uint(_1.y) + uint(_1.z));
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    device packed_int3& v [[buffer(0)]]) {
  ((device int*)&v)[0u] = integer_dot(int3(v), int3(v).zyx);
}
