#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer items_block {
  uint data[];
} items;
layout(binding = 0, std140) uniform internal_values_block {
  uvec4 data[1];
} internal_values;

void main() {
  uint last_of_items = internal_values.data[0].x / 4u - 1u;
  items.data[min(9u, last_of_items)] = internal_values.data[0].x / 4u + internal_values.data[0].y;
}
