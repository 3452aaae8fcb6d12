#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer values_block {
  int data[8];
} values;

int first_above(int limit) {
  bool returns = false;
  int result = 0;
  for (int i = 0; i < 8; i++) {
    int weight = 1;
    switch (values.data[i]) {
      case 0:
      case -1: {
        continue;
      }
      case 7: {
        weight = 2;
        break;
      }
      default: {
        break;
      }
    }
    if (i > 0 && values.data[i] * weight > limit) {
      result = i;
      returns = true;
      break;
    }
  }
  if (returns) {
    return result;
  }
  return -1;
}

void main() {
  values.data[0] = first_above(values.data[7]);
}
