#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer o_block {
  uint data[2];
} o;
uint n = 0u;
uint a[4] = uint[4](0u, 0u, 0u, 0u);

uint next() {
  n++;
  return n;
}

void moves_the_index(uint p_index) {
  n = 2u;
  a[min(p_index, 3u)] = 9u;
}

void main() {
  uint _1 = next() & 3u;
  uint _2 = a[_1];
  a[_1] = _2 + next();
  uint _3 = next();
  o.data[0] = _3 - next();
  moves_the_index(n);
  o.data[1] = a[1];
}
