#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer numbers_block {
  uint data[16];
} numbers;

void main() {
  uint i = 0u;
  bool done = false;
  {
    bool last;
    for (bool again = false;; again = true) {
      if (again) {
        i++;
        done = last;
      }
      if (done) {
        break;
      }
      last = i >= 15u;
      if (numbers.data[min(i, 15u)] == 0u) {
        continue;
      }
      numbers.data[min(i, 15u)]--;
    }
  }
}
