#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer Data_1_block {
  float a;
  float b[3];
  float c[2][3];
} Data_1;

void main() {
  vec3 _1 = vec3(Data_1.b[0], Data_1.b[1], Data_1.b[2]) * Data_1.a;
  Data_1.c[1][0] = _1.x;
  Data_1.c[1][1] = _1.y;
  Data_1.c[1][2] = _1.z;
}
