#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer Data_1_block {
  int x[4];
} Data_1;

void main() {
  int _1;
  switch (0u) {
    default: {
      int _2;
      bool _3;
      for (int _4 = 0;; _4++) {
        if (!(_4 < 4)) {
          _2 = 0;
          _3 = false;
          break;
        }
        if (Data_1.x[_4] == 7) {
          _2 = _4;
          _3 = true;
          break;
        }
      }
      if (_3) {
        _1 = _2;
        break;
      }
      _1 = -1;
      break;
    }
  }
  Data_1.x[0] = _1;
}
