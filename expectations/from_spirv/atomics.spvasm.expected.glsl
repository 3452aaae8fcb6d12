#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

struct atomic_compare_exchange_result_u32 {
  uint old_value;
  bool exchanged;
};

layout(binding = 0, std430) buffer Data_1_block {
  uint lock;
  int plain;
} Data_1;

void main() {
  uint old_value = 0u;
  uvec2 loop_budget = uvec2(4294967295u);
  while (true) {
    uvec2 _1 = loop_budget;
    bvec2 _2 = equal(_1, uvec2(0u));
    if (all(_2)) {
      break;
    }
    loop_budget = _1 - uvec2(1u, uint(_2.x));
    uint _3 = atomicCompSwap(Data_1.lock, 0u, 1u);
    atomic_compare_exchange_result_u32 _4 = atomic_compare_exchange_result_u32(_3, _3 == 0u);
    uint _5 = _4.old_value;
    old_value = _5;
    if (_4.exchanged || _5 != 0u) {
      break;
    }
  }
  uint _6 = old_value;
  Data_1.plain = int(_6 + atomicOr(Data_1.lock, 0u));
}
