#include <metal_stdlib>
using namespace metal;

struct Job {
  uint2 counts;
  uint which;
};

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    const device Job& Job_1 [[buffer(0)]]) {
  uint2 _1 = Job_1.counts;
  uint _2 = Job_1.which;
  uint2 _3 = Job_1.counts;
  int _4 = int(_2);
  uint _5 = uint(_4);
  uint _6 = _5 * 4u;
  uint _7 = _1.x + _6;
  uint2 _8 = uint2(_7, _1.y + uint(_7 < _6) + uint(((_4 >> 16u) * 4 + int(((_5 & 65535u) * 4u) >> 16u)) >> 16u));
  uint _9 = _8.x + 4u;
  *reinterpret_cast<coherent(device) device uint*>(as_type<ulong>(uint2(_9, _8.y + uint(_9 < 4u)))) = *reinterpret_cast<coherent(device) device uint*>(as_type<ulong>(_3));
}
