#include <metal_stdlib>
using namespace metal;

struct Draw {
  ulong first;
  int turn;
};

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    constant Draw& Draw_1 [[buffer(0)]]) {
  ulong node = *reinterpret_cast<device ulong*>(Draw_1.first + 16ul);
  ulong _1 = node + ulong(long(Draw_1.turn)) * 16ul + 36ul;
  *reinterpret_cast<device float4*>(node) = float2(*reinterpret_cast<device float*>(_1), *reinterpret_cast<device float*>(_1 + 8ul)).xyxy;
  atomic_fetch_add_explicit(&(*reinterpret_cast<device atomic_uint*>(node + 24ul)), 1u, memory_order_relaxed);
}
