#include <metal_stdlib>
using namespace metal;

static int first_above(int limit, device array<int, 8>& values) {
  for (int i = 0; i < 8; i++) {
    int weight = 1;
    switch (values[i]) {
      case 0:
      case -1: {
        continue;
      }
      case 7: {
        weight = 2;
        break;
      }
      default: {
        break;
      }
    }
    if (i > 0 && int(uint(values[i]) * uint(weight)) > limit) {
      return i;
    }
  }
  return -1;
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    device array<int, 8>& values [[buffer(0)]]) {
  values[0] = first_above(values[7], values);
}
