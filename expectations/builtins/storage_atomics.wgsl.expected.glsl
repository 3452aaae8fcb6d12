#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer a_block {
  uint data;
} a;

void main() {
  uint _1 = atomicOr(a.data, 0u);
  uint _2 = atomicAdd(a.data, _1);
  atomicExchange(a.data, _2);
  uint _3 = atomicMax(a.data, 1u);
  uint _4 = 0u - atomicMin(a.data, _3);
  atomicAdd(a.data, _4);
  uint _5 = atomicXor(a.data, 2u);
  uint _6 = atomicOr(a.data, _5);
  uint _7 = atomicAnd(a.data, _6);
  atomicExchange(a.data, _7);
}
