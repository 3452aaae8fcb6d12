#include <metal_stdlib>
using namespace metal;

struct Data {
  int i;
  uint u;
};

static int remainder(int x, int y) {
  int _1 = (y == 0 || y == -1) ? 1 : y;
  return int(uint(x) - uint(_1) * uint(x / _1));
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    device Data& Data_1 [[buffer(0)]]) {
  uint _1 = Data_1.u;
  int _2 = int(_1);
  int _3 = remainder(Data_1.i, _2);
  Data_1.i = int(uint(((_3 ^ _2) < 0 && _3 != 0) ? int(uint(_3) + _1) : _3) + uint(Data_1.i >> (Data_1.u & 31u)));
  Data_1.u = (31u - clz(Data_1.u)) << (uint(Data_1.i) & 31u);
}
