#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer items_block {
  uint data[];
} items;

void main() {
  items.data[items.data[0]] /= max(items.data[1], 1u);
}
