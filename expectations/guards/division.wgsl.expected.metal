#include <metal_stdlib>
using namespace metal;

volatile constexpr constant uint woad_zero = 0u;

static int divide_1(int x, int y) {
  bool _1 = y == -1;
  return _1 ? int(0u - uint(x)) : x / ((y == 0 || _1) ? 1 : y);
}

static int remainder(int x, int y) {
  int _1 = (y == 0 || y == -1) ? 1 : y;
  return int(uint(x) - uint(_1) * uint(x / _1));
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    device int2& i [[buffer(0)]],
    device uint2& u [[buffer(1)]]) {
  i = int2(divide_1(i.x, i.y), remainder(i.x, i.y));
  u = (u + woad_zero) / max(u.yx, uint2(1u)) + (u + woad_zero) % 7u;
}
