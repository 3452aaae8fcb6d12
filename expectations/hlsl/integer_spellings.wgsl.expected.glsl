#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer o_block {
  int data[5];
} o;

void main() {
  int x = o.data[0];
  o.data[1] = -x;
  o.data[2] = x * x + 1;
  o.data[3] = 1 << (uint(x) & 31u);
  o.data[4] = x > 0 ? 2 : 1;
}
