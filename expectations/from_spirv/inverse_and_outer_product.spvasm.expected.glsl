#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer Data_1_block {
  mat2 m;
} Data_1;

mat2 inverse_1(mat2 x) {
  vec2 _1 = x[0];
  vec2 _2 = x[1];
  vec2 _3 = vec2(_2.y, -_2.x);
  return transpose(mat2(_3, vec2(-_1.y, _1.x))) * (1.0 / dot(_1, _3));
}

void main() {
  vec2 _1 = Data_1.m[0];
  vec2 _2 = Data_1.m[1];
  Data_1.m = inverse_1(Data_1.m) * mat2(_1 * _2.x, _1 * _2.y);
}
