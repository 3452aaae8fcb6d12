#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, rgba32i) uniform readonly highp iimage2D picture;
layout(binding = 0, rgba32i) uniform writeonly highp iimage2D picture_1;

void main() {
  imageStore(picture_1, ivec2(1), imageLoad(picture, ivec2(0)));
}
