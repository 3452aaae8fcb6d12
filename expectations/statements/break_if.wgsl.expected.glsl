#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer x_block {
  uint data;
} x;

void main() {
  uint i = 0u;
  bool done = false;
  for (; !done; i++, done = i >= 4u) {
    x.data += i;
  }
}
