#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

struct atomic_compare_exchange_result_u32 {
  uint old_value;
  bool exchanged;
};

layout(binding = 0, std430) buffer lock_block {
  uint data;
} lock;

void main() {
  uint _1 = atomicCompSwap(lock.data, 0u, 1u);
  atomic_compare_exchange_result_u32 outcome = atomic_compare_exchange_result_u32(_1, _1 == 0u);
  if (!outcome.exchanged) {
    atomicAdd(lock.data, outcome.old_value);
  }
}
