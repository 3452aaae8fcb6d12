#include <metal_stdlib>
using namespace metal;

static uint next(thread uint& n) {
  n++;
  return n;
}

static void moves_the_index(thread uint& p, thread uint& n) {
  n = 2u;
  p = 9u;
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    device array<uint, 2>& o [[buffer(0)]]) {
  uint n = 0u;
  array<uint, 4> a = array<uint, 4>{};
  uint _1 = next(n) & 3u;
  uint _2 = a[_1];
  a[_1] = _2 + next(n);
  uint _3 = next(n);
  o[0] = _3 - next(n);
  moves_the_index(a[min(n, 3u)], n);
  o[1] = a[1];
}
