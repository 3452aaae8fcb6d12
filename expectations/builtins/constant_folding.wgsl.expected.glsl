#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer out_1_block {
  vec4 data[3];
} out_1;

void main() {
  out_1.data = vec4[3](vec4(0.47942555, 1.316958, 2.3561945, 0.15625), vec4(5.0, 2.1474836e+09, 48.0, 2.155905e+09), vec4(3.0, 7.0, 0.75, 2.0));
}
