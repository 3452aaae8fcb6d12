#include <metal_stdlib>
using namespace metal;

static uint pack_4xi8(int4 a) {
  uint4 _1 = (uint4(a) & uint4(255u)) << uint4(0u, 8u, 16u, 24u);
  return _1.x | _1.y | _1.z | _1.w;
}

static uint pack_4xu8(uint4 a) {
  uint4 _1 = (a & uint4(255u)) << uint4(0u, 8u, 16u, 24u);
  return _1.x | _1.y | _1.z | _1.w;
}

static uint pack_4xi8_clamp(int4 a) {
  uint4 _1 = (uint4(clamp(a, int4(-128), int4(127))) & uint4(255u)) << uint4(0u, 8u, 16u, 24u);
  return _1.x | _1.y | _1.z | _1.w;
}

static uint pack_4xu8_clamp(uint4 a) {
  uint4 _1 = (min(a, uint4(255u)) & uint4(255u)) << uint4(0u, 8u, 16u, 24u);
  return _1.x | _1.y | _1.z | _1.w;
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    device uint4& v [[buffer(0)]]) {
  int4 i = int4(uint4(v.x) << uint4(24u, 16u, 8u, 0u)) >> uint4(24u);
  uint4 u = (uint4(v.y) << uint4(24u, 16u, 8u, 0u)) >> uint4(24u);
  v = uint4(pack_4xi8(i), pack_4xu8(u), pack_4xi8_clamp(int4(uint4(i) * 2u)), pack_4xu8_clamp(u * 2u));
}
