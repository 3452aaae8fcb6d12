#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer v_block {
  ivec3 data;
} v;

int integer_dot(ivec3 a, ivec3 b) {
  ivec3 _1 = a * b;
  return _1.x + _1.y + _1.z;
}

void main() {
  v.data.x = integer_dot(v.data, v.data.zyx);
}
