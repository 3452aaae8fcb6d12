#include <metal_stdlib>
using namespace metal;

struct Data {
  short a;
  ushort b;
  uint c;
};

static short divide_1(short x, short y) {
  bool _1 = y == short(-1);
  return _1 ? short(ushort(ushort(0) - ushort(x))) : short(x / ((y == short(0) || _1) ? short(1) : y));
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    device Data& Data_1 [[buffer(0)]]) {
  Data_1.a = divide_1(Data_1.a, short(ushort(ushort(Data_1.a) + ushort(1))));
  Data_1.b = ushort(ushort(uint(Data_1.b) * uint(Data_1.b)) << (Data_1.c & 15u));
  Data_1.c = uint(int(char(char(uchar(Data_1.c)) >> 1u)));
}
