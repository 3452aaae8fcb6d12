#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer o_block {
  int data[4];
} o;

void main() {
  for (int i = 0; i < 4; i++) {
    o.data[i]++;
  }
  int i = o.data[0];
  o.data[1] = i;
}
