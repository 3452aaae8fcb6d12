#include <metal_stdlib>
using namespace metal;

struct Totals_1 {
  atomic_uint total;
};

struct x_atomic_compare_exchange_result_u32 {
  uint old_value;
  bool exchanged;
};

[[max_total_threads_per_threadgroup(1)]]
kernel void main_1(
    device Totals_1& Totals_2 [[buffer(0)]]) {
  threadgroup atomic_uint partial;
  atomic_store_explicit(&partial, 0u, memory_order_relaxed);
  threadgroup_barrier(mem_flags::mem_threadgroup);
  uint seen = atomic_load_explicit(&partial, memory_order_relaxed);
  while (true) {
    uint _1 = seen;
    uint old_value = _1;
    bool _2 = atomic_compare_exchange_weak_explicit(&partial, &old_value, as_type<uint>(as_type<float>(_1) + 1.0f), memory_order_relaxed, memory_order_relaxed);
    x_atomic_compare_exchange_result_u32 _3 = x_atomic_compare_exchange_result_u32{old_value, _2};
    if (_3.exchanged) {
      break;
    }
    seen = _3.old_value;
  }
  float _4 = as_type<float>(seen);
  uint seen_1 = atomic_load_explicit(&Totals_2.total, memory_order_relaxed);
  while (true) {
    uint _5 = seen_1;
    uint old_value = _5;
    bool _6 = atomic_compare_exchange_weak_explicit(&Totals_2.total, &old_value, as_type<uint>(as_type<float>(_5) + _4), memory_order_relaxed, memory_order_relaxed);
    x_atomic_compare_exchange_result_u32 _7 = x_atomic_compare_exchange_result_u32{old_value, _6};
    if (_7.exchanged) {
      break;
    }
    seen_1 = _7.old_value;
  }
}
