#include <metal_stdlib>
using namespace metal;

static float random(thread uint& seed) {
  seed = seed * 1664525u + 1013904223u;
  return float(seed >> 8u);
}

static float square(float x) {
  return x * x;
}

static float2 point(thread uint& seed, threadgroup float2x2& turn) {
  float2x2 _1 = turn;
  return _1 * float2(square(random(seed)));
}

static void emit(uint i, thread uint& seed, threadgroup float2x2& turn, device float2* results, constant array<uint4, 1>& internal_values) {
  uint last_of_results = internal_values[0].x / 8u - 1u;
  results[min(i, last_of_results)] = point(seed, turn);
}

[[max_total_threads_per_threadgroup(2)]]
kernel void main_1(
    uint local_invocation_index [[thread_index_in_threadgroup]],
    device float2* results [[buffer(0)]],
    constant array<uint4, 1>& internal_values [[buffer(1)]]) {
  uint seed = 7u;
  threadgroup uint4 turn_storage[1];
  threadgroup float2x2& turn = *(threadgroup float2x2*)turn_storage;
  uint i = local_invocation_index;
  if (i < 1u) {
    turn = float2x2(0.0f);
  }
  threadgroup_barrier(mem_flags::mem_threadgroup);
  turn[i] = float2(1.0f, 2.0f);
  threadgroup_barrier(mem_flags::mem_threadgroup);
  emit(i, seed, turn, results, internal_values);
}
