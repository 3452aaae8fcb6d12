#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) coherent buffer Data_1_block {
  uint ready;
  uint payload;
} Data_1;

void main() {
  Data_1.payload = 1u;
  memoryBarrierBuffer();
  atomicExchange(Data_1.ready, 1u);
}
