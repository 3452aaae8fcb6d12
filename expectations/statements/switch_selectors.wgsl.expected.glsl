#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer x_block {
  int data;
} x;

void main() {
  switch (x.data) {
    case 1:
    case -2: {
      x.data = 10;
      break;
    }
    default: {
      if (x.data > 9) {
        break;
      }
      x.data = 20;
      break;
    }
    case 4: {
      break;
    }
  }
}
