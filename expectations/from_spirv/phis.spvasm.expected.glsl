#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer Data_1_block {
  int a;
  int b;
} Data_1;

void main() {
  int _1 = Data_1.b;
  int _2 = Data_1.a;
  for (int _3 = 0; _3 < 3;) {
    int _4 = _3 + 1;
    int _5 = _1;
    _1 = _2 + _1;
    _2 = _5;
    _3 = _4;
  }
  Data_1.a = _2;
  Data_1.b = _1;
}
