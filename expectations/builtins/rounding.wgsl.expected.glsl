#version 310 es
precision highp float;
precision highp int;

layout(location = 0) in vec2 in_v;
layout(location = 0) out vec4 out_frag_color;

void main() {
  vec2 _1 = unpackHalf2x16(packHalf2x16(in_v));
  out_frag_color = vec4(floor(in_v) + ceil(in_v) * roundEven(in_v), trunc(in_v) + fract(in_v) * _1);
}
