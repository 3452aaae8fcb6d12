#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) readonly buffer list_block {
  vec4 head;
  vec3 items[];
} list;
layout(binding = 1, std430) buffer count_block {
  uint data;
} count;

void main() {
  count.data = uint(list.items.length());
}
