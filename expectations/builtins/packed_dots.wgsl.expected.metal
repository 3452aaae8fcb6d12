#include <metal_stdlib>
using namespace metal;

static uint integer_dot(uint4 a, uint4 b) {
  uint4 _1 = a * b;
  return _1.x + _1.y + _1.z + _1.w;
}

static uint dot_4xu8(uint a, uint b) {
  return integer_dot((uint4(a) << uint4(24u, 16u, 8u, 0u)) >> uint4(24u), (uint4(b) << uint4(24u, 16u, 8u, 0u)) >> uint4(24u));
}

static int integer_dot_1(int4 a, int4 b) {
  int4 _1 = int4(uint4(a) * uint4(b));
  return int(uint(_1.x) + uint(_1.y) + uint(_1.z) + uint(_1.w));
}

static int dot_4xi8(uint a, uint b) {
  return integer_dot_1(int4(uint4(a) << uint4(24u, 16u, 8u, 0u)) >> uint4(24u), int4(uint4(b) << uint4(24u, 16u, 8u, 0u)) >> uint4(24u));
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    device uint2& v [[buffer(0)]]) {
  v = uint2(dot_4xu8(v.x, v.y), uint(dot_4xi8(v.x, v.y)));
}
