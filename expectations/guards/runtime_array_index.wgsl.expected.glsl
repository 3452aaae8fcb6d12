#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer items_block {
  int data[];
} items;

void main() {
  uint last_of_items = uint(items.data.length()) - 1u;
  items.data[min(uint(items.data[0]), last_of_items)] = items.data[min(3u, last_of_items)];
}
