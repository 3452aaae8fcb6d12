#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer v_block {
  uvec2 data;
} v;

void main() {
  ivec2 _1 = bitCount(v.data);
  ivec2 _2 = findMSB(v.data);
  ivec2 _3 = findLSB(v.data);
  v.data = uvec2(_1) + (uvec2(31u) - uvec2(_2)) + min(uvec2(_3), uvec2(32u)) + bitfieldReverse(v.data);
}
