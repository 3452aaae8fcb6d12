#include <metal_stdlib>
using namespace metal;

struct Data {
  int x;
};

static bool bump(device Data& Data_1) {
  int _1 = Data_1.x;
  Data_1.x = int(uint(_1) + 1u);
  return _1 > 2;
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    device Data& Data_1 [[buffer(0)]]) {
  if ((Data_1.x > 0 && bump(Data_1)) || bump(Data_1)) {
    Data_1.x = 0;
  }
}
