#include <metal_stdlib>
using namespace metal;

struct Data {
  long a;
  ulong b;
  float c;
};

static long divide_1(long x, long y) {
  bool _1 = y == -1l;
  return _1 ? long(0ul - ulong(x)) : x / ((y == 0l || _1) ? 1l : y);
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    device Data& Data_1 [[buffer(0)]]) {
  Data_1.a = divide_1(Data_1.a, long(min(max(Data_1.c, -9.223372e+18f), 9.2233715e+18f)));
  Data_1.b = (Data_1.b << 40u) % max(Data_1.b + 9223372036854775808ul, 1ul);
}
