#version 460
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require
#ifdef GL_AMD_gpu_shader_int16
#extension GL_AMD_gpu_shader_int16 : require
#else
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require
#endif
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer Data_1_block {
  int16_t a;
  uint16_t b;
  uint c;
} Data_1;

int16_t divide(int16_t x, int16_t y) {
  bool _1 = y == int16_t(-1);
  return _1 ? -x : x / ((y == int16_t(0) || _1) ? int16_t(1) : y);
}

void main() {
  Data_1.a = divide(Data_1.a, Data_1.a + int16_t(1));
  Data_1.b = (Data_1.b * Data_1.b) << (Data_1.c & 15u);
  Data_1.c = uint(int(int8_t(uint8_t(Data_1.c)) >> 1u));
}
