#include <metal_stdlib>
using namespace metal;

struct Span {
  uint first;
  uint count;
};

[[max_total_threads_per_threadgroup(64)]]
kernel void main_1(
    uint local_invocation_index [[thread_index_in_threadgroup]],
    device array<float, 64>& values [[buffer(0)]]) {
  threadgroup Span span;
  threadgroup array<float, 64> tile;
  uint t = local_invocation_index;
  tile[t] = values[t];
  if (t == 0u) {
    span = Span{uint(min(max(values[0], 0.0f), 4.294967e+09f)), 2u};
  }
  threadgroup_barrier(mem_flags::mem_threadgroup);
  Span _1 = span;
  threadgroup_barrier(mem_flags::mem_threadgroup);
  Span whole = _1;
  float first = tile[0];
  float own = tile[t];
  values[t] = tile[1] * 2.0f;
  threadgroup_barrier(mem_flags::mem_threadgroup);
  tile[t] = 0.0f;
  values[t] += first + own + float(whole.first + whole.count);
}
