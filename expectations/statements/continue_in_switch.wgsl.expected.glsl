#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer x_block {
  uint data;
} x;

void main() {
  for (uint i = 0u; i < 4u; i++) {
    switch (i) {
      case 1u: {
        bool continues = false;
        switch (x.data) {
          case 0u: {
            continues = true;
            break;
          }
          default: {
            break;
          }
        }
        if (continues) {
          continue;
        }
        break;
      }
      default: {
        break;
      }
    }
    x.data++;
  }
}
