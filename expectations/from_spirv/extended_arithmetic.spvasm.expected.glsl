#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer Data_1_block {
  uvec4 v;
} Data_1;

void main() {
  uint _1 = Data_1.v.x;
  uint _2 = _1 + Data_1.v.y;
  Data_1.v.y = uint(_2 < _1);
  Data_1.v.x = _2;
  uint _3 = Data_1.v.z;
  uint _4 = Data_1.v.w;
  uint _5 = _3 & 65535u;
  uint _6 = _4 & 65535u;
  uint _7 = _3 >> 16u;
  uint _8 = _4 >> 16u;
  uint _9 = _7 * _6 + ((_5 * _6) >> 16u);
  Data_1.v.w = _3 * _4;
  Data_1.v.z = _7 * _8 + (((_5 * _8 + (_9 & 65535u)) >> 16u) + (_9 >> 16u));
}
