#include <metal_stdlib>
using namespace metal;

static bool counts(device array<int, 4>& o) {
  o[1] = int(uint(o[1]) + 1u);
  return true;
}

static bool ends_if_even(int n) {
  int i = n;
  uint2 loop_budget = uint2(4294967295u);
  while (i != 0) {
    uint2 _1 = loop_budget;
    bool2 _2 = _1 == uint2(0u);
    if (all(_2)) {
      break;
    }
    loop_budget = _1 - uint2(1u, uint(_2.x));
    i = int(uint(i) - 2u);
  }
  return true;
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    device array<int, 4>& o [[buffer(0)]]) {
  if (o[0] == 1 && counts(o)) {
    o[2] = 1;
  }
  if ((o[0] & 1) == 0 && ends_if_even(o[0])) {
    o[3] = 1;
  }
}
