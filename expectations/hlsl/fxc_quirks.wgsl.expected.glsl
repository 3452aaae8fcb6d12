#version 310 es
layout(local_size_x = 4, local_size_y = 1, local_size_z = 1) in;

struct Stack {
  float items[4];
  uint size;
};

layout(binding = 0, std430) buffer data_block {
  vec3 data[4];
} data;

void push(inout Stack stack, float item) {
  stack.items[stack.size & 3u] = item;
  stack.size++;
}

void main() {
  uint lane = gl_LocalInvocationIndex;
  Stack stack = Stack(float[4](0.0, 0.0, 0.0, 0.0), 0u);
  vec3 point = data.data[lane];
  for (uint i = 0u; i < 3u; i++) {
    switch (lane) {
      case 0u: {
        continue;
      }
      default: {
        point[i] *= 2.0;
        break;
      }
    }
    switch (i) {
      default: {
        push(stack, point[i]);
        break;
      }
    }
  }
  data.data[lane] = point + stack.items[lane];
}
