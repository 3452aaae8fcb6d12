#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) coherent buffer Chain_1_block {
  int totals[4];
} Chain_1;
layout(binding = 1, std430) coherent volatile buffer Flag_1_block {
  int stop;
} Flag_1;

void main() {
  int _1 = Flag_1.stop;
  Chain_1.totals[1] = Chain_1.totals[0] + _1;
}
