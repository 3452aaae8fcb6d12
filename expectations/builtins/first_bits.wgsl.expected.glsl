#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer i_block {
  int data;
} i;
layout(binding = 1, std430) buffer u_block {
  uint data;
} u;

void main() {
  int _1 = findMSB(i.data);
  int _2 = findLSB(i.data);
  i.data = _1 + _2;
  int _3 = findMSB(u.data);
  int _4 = findLSB(u.data);
  u.data = uint(_3) + uint(_4);
}
