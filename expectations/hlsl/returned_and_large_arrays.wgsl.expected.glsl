#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer o_block {
  uint data[2];
} o;

uint[2] pair() {
  return uint[2](o.data[1], 2u);
}

void main() {
  uint big[2000];
  for (uint i = 0u; i < 2000u; i++) {
    big[i] = 0u;
  }
  big[min(o.data[0], 1999u)] = pair()[0];
  o.data[0] = big[7];
}
