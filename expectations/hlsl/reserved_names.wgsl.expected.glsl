#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) readonly buffer linear_block {
  vec4 data;
} linear;
layout(binding = 0, rgba8) uniform writeonly highp image2D texture_1;

void main() {
  imageStore(texture_1, ivec2(0), linear.data);
}
