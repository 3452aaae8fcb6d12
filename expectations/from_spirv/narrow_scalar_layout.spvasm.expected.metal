#include <metal_stdlib>
using namespace metal;

struct Entry {
  array<uchar, 3> key;
  uchar flags;
  array<ushort, 3> size;
};

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    device Entry& Entry_1 [[buffer(0)]]) {
  uchar2 _1 = as_type<uchar2>(ushort(Entry_1.size[2] + ushort(Entry_1.flags)));
  Entry_1.key[0] = _1.x;
  Entry_1.key[1] = _1.y;
}
