#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer Data_1_block {
  int x;
} Data_1;

void main() {
  int _1 = Data_1.x;
  switch (_1) {
    default: {
      if (_1 == 1) {
        Data_1.x = Data_1.x + 1;
      }
      if (_1 != 3) {
        Data_1.x = Data_1.x + 2;
      }
      Data_1.x = Data_1.x + 3;
      break;
    }
    case 4: {
      Data_1.x = 0;
      break;
    }
  }
}
