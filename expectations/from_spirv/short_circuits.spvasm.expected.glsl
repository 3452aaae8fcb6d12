#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer Data_1_block {
  int x;
} Data_1;

bool bump() {
  int _1 = Data_1.x;
  Data_1.x = _1 + 1;
  return _1 > 2;
}

void main() {
  if ((Data_1.x > 0 && bump()) || bump()) {
    Data_1.x = 0;
  }
}
