#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer x_block {
  float data;
} x;
layout(binding = 1, std140) uniform n_block {
  uint data;
} n;

void main() {
  for (uint s = n.data; s > 0u; s >>= 1u) {
    x.data += 1.0;
  }
  for (uint s = 1u; s < 256u; s *= 2u) {
    x.data += 2.0;
  }
  for (float t = -1.0; t <= 1.0; t += 0.25) {
    x.data += t;
  }
}
