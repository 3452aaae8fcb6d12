#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) coherent volatile buffer Words_1_block {
  uint words[2];
} Words_1;
layout(binding = 0, std430) coherent volatile buffer Floats_1_block {
  float floats[2];
} Floats_1;

void main() {
  uint _1 = uint(clamp(Floats_1.floats[0], 0.0, 4.294967e+09));
  memoryBarrierBuffer();
  Words_1.words[1] = _1;
}
