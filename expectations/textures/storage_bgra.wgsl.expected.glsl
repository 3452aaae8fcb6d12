#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, rgba8) uniform writeonly highp image2D screen;

void main() {
  imageStore(screen, ivec2(0), vec4(1.0, 0.5, 0.0, 1.0).zyxw);
}
