#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer v_block {
  uvec3 data;
} v;

void main() {
  uint _1 = min(v.data.y, 32u);
  int _2 = int(v.data.x);
  v.data.x = bitfieldInsert(v.data.x, 5u, int(_1), int(min(v.data.z, 32u - _1))) + uint(bitfieldExtract(_2, 4, 8));
}
