#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer word_block {
  uint data;
} word;

void main() {
  vec2 _1 = unpackHalf2x16(word.data);
  word.data = packHalf2x16(_1.yx);
}
