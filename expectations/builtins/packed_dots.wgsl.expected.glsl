#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer v_block {
  uvec2 data;
} v;

uint integer_dot(uvec4 a, uvec4 b) {
  uvec4 _1 = a * b;
  return _1.x + _1.y + _1.z + _1.w;
}

uint dot_4xu8(uint a, uint b) {
  return integer_dot((uvec4(a) << uvec4(24u, 16u, 8u, 0u)) >> uvec4(24u), (uvec4(b) << uvec4(24u, 16u, 8u, 0u)) >> uvec4(24u));
}

int integer_dot_1(ivec4 a, ivec4 b) {
  ivec4 _1 = a * b;
  return _1.x + _1.y + _1.z + _1.w;
}

int dot_4xi8(uint a, uint b) {
  return integer_dot_1(ivec4(uvec4(a) << uvec4(24u, 16u, 8u, 0u)) >> uvec4(24u), ivec4(uvec4(b) << uvec4(24u, 16u, 8u, 0u)) >> uvec4(24u));
}

void main() {
  v.data = uvec2(dot_4xu8(v.data.x, v.data.y), uint(dot_4xi8(v.data.x, v.data.y)));
}
