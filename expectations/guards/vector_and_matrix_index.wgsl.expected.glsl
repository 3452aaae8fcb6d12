#version 310 es
precision highp float;
precision highp int;

layout(binding = 0, std140) uniform i_block {
  int data;
} i;
layout(location = 0) in vec3 in_v;
layout(location = 0) out vec3 out_frag_color;

void main() {
  mat2x3 m = mat2x3(in_v, in_v);
  uint _1 = min(uint(i.data), 1u);
  vec3 column = m[_1];
  column[min(uint(i.data), 2u)] = in_v[min(uint(i.data), 2u)];
  vec3 _2 = column;
  m = mat2x3(_1 == 0u ? _2 : m[0], _1 == 1u ? _2 : m[1]);
  out_frag_color = m[1];
}
