#include <metal_stdlib>
using namespace metal;

struct Stack {
  array<float, 4> items;
  uint size;
};

static void push(thread Stack& stack, float item) {
  stack.items[stack.size & 3u] = item;
  stack.size++;
}

[[max_total_threads_per_threadgroup(4)]]
kernel void main_1(
    uint local_invocation_index [[thread_index_in_threadgroup]],
    device array<float3, 4>& data [[buffer(0)]]) {
  uint lane = local_invocation_index;
  Stack stack = Stack{};
  float3 point = data[lane];
  for (uint i = 0u; i < 3u; i++) {
    switch (lane) {
      case 0u: {
        continue;
      }
      default: {
        point[i] *= 2.0f;
        break;
      }
    }
    switch (i) {
      default: {
        push(stack, point[i]);
        break;
      }
    }
  }
  *(device packed_float3*)&data[lane] = point + stack.items[lane];
}
