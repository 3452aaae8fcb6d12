#version 460
#extension GL_ARB_gpu_shader_int64 : require
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer Data_1_block {
  int64_t a;
  uint64_t b;
  float c;
} Data_1;

int64_t divide(int64_t x, int64_t y) {
  bool _1 = y == -1l;
  return _1 ? -x : x / ((y == 0l || _1) ? 1l : y);
}

void main() {
  Data_1.a = divide(Data_1.a, int64_t(clamp(Data_1.c, -9.223372e+18, 9.2233715e+18)));
  Data_1.b = (Data_1.b << 40u) % max(Data_1.b + 9223372036854775808ul, 1ul);
}
