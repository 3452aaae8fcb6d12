#version 310 es
#ifdef GL_EXT_control_flow_attributes
#extension GL_EXT_control_flow_attributes : require
#define HINT_UNROLL [[unroll]]
#define HINT_DONT_UNROLL [[dont_unroll]]
#define HINT_FLATTEN [[flatten]]
#define HINT_DONT_FLATTEN [[dont_flatten]]
#else
#define HINT_UNROLL
#define HINT_DONT_UNROLL
#define HINT_FLATTEN
#define HINT_DONT_FLATTEN
#endif
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer Data_1_block {
  int x;
} Data_1;

void main() {
  HINT_UNROLL for (int i = 0; i < 2; i++) {
    Data_1.x = Data_1.x + i;
  }
  HINT_DONT_FLATTEN if (Data_1.x > 0) {
    Data_1.x = 1;
  }
}
