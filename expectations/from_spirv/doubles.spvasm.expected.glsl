#version 460
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer Data_1_block {
  double a;
  uvec2 b;
  int c;
} Data_1;

void main() {
  Data_1.a = floor(Data_1.a) * 0.1lf + packDouble2x32(Data_1.b);
  Data_1.c = int(clamp(Data_1.a, -2.147483648e+09lf, 2.147483647e+09lf));
}
