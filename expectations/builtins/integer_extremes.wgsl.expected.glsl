#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer v_block {
  ivec2 data;
} v;
layout(binding = 1, std430) buffer u_block {
  uint data;
} u;

void main() {
  ivec2 _1 = v.data;
  v.data = min(max(_1 * sign(_1), sign(v.data)), v.data.yx) + min(v.data, v.data.yx);
  u.data = max(u.data, clamp(u.data, 2u, 9u));
}
