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
  uint2 loop_budget = uint2(4294967295u);
  while (true) {
    uint2 _1 = loop_budget;
    bool2 _2 = _1 == uint2(0u);
    if (all(_2)) {
      break;
    }
    loop_budget = _1 - uint2(1u, uint(_2.x));
    uint _3 = seen;
    uint old_value = _3;
    bool _4 = atomic_compare_exchange_weak_explicit(&partial, &old_value, as_type<uint>(as_type<float>(_3) + 1.0f), memory_order_relaxed, memory_order_relaxed);
    x_atomic_compare_exchange_result_u32 _5 = x_atomic_compare_exchange_result_u32{old_value, _4};
    if (_5.exchanged) {
      break;
    }
    seen = _5.old_value;
  }
  float _6 = as_type<float>(seen);
  uint seen_1 = atomic_load_explicit(&Totals_2.total, memory_order_relaxed);
  uint2 loop_budget_1 = uint2(4294967295u);
  while (true) {
    uint2 _7 = loop_budget_1;
    bool2 _8 = _7 == uint2(0u);
    if (all(_8)) {
      break;
    }
    loop_budget_1 = _7 - uint2(1u, uint(_8.x));
    uint _9 = seen_1;
    uint old_value = _9;
    bool _10 = atomic_compare_exchange_weak_explicit(&Totals_2.total, &old_value, as_type<uint>(as_type<float>(_9) + _6), memory_order_relaxed, memory_order_relaxed);
    x_atomic_compare_exchange_result_u32 _11 = x_atomic_compare_exchange_result_u32{old_value, _10};
    if (_11.exchanged) {
      break;
    }
    seen_1 = _11.old_value;
  }
}
