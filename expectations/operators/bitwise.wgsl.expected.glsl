#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer v_block {
  uvec2 data;
} v;

void main() {
  v.data = ((uvec2(4294967295u) - v.data) & v.data.yx) | ((v.data ^ uvec2(5u)) >> uvec2(3u));
}
