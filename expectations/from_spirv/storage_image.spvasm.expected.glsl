#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, rgba8) uniform writeonly highp image2D picture;

void main() {
  imageStore(picture, ivec2(uvec2(imageSize(picture))) - ivec2(1), vec4(1.0));
}
