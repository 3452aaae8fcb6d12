#include <metal_stdlib>
using namespace metal;

struct Struct {
  int member0;
};

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    device Struct& x [[buffer(0)]]) {
  short _1 = short(x.member0);
  x.member0 = int(short(ushort(ushort(0) - ushort(_1)))) + int(short(ushort(ushort(0) - ushort(_1)))) + int(short(uint(_1) * 4294967295u));
}
