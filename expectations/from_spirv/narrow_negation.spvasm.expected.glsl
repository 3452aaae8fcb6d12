#version 460
#ifdef GL_AMD_gpu_shader_int16
#extension GL_AMD_gpu_shader_int16 : require
#else
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require
#endif
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer x_block {
  int member0;
} x;

void main() {
  int16_t _1 = int16_t(x.member0);
  x.member0 = int(-_1) + int(int16_t(0) - _1) + int(_1 * int16_t(-1));
}
