#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer o_block {
  int data[4];
} o;

void main() {
  int x = o.data[0];
  o.data[1] = x - 768 * (x / 768);
  o.data[2] = bitfieldExtract(x, 4, int(min(uint(o.data[2]), 28u)));
  o.data[3] = int(uint(clamp(intBitsToFloat(x), 0.0, 4.294967e+09)));
}
