#include <metal_stdlib>
using namespace metal;

static bool bump(device array<float4, 4>& data) {
  ((device float*)&data[3])[0u] = data[3].x + 1.0f;
  return data[3].x > 2.0f;
}

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    uint local_invocation_index [[thread_index_in_threadgroup]],
    device array<float4, 4>& data [[buffer(0)]]) {
  uint index = local_invocation_index;
  data[0] = select(data[0], data[1], (data[0] < data[1]) & (data[1] < data[2]));
  if (index == 0u && bump(data)) {
    ((device float*)&data[1])[1u] = 0.0f;
  }
  uint i = index + 1u;
  for (int i_1 = 0; i_1 < 2; i_1++) {
    ((device float*)&data[i_1])[2u] = 1.0f;
  }
  ((device float*)&data[2])[3u] = float(i);
}
