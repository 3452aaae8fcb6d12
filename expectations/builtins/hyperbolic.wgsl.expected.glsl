#version 310 es
precision highp float;
precision highp int;

layout(location = 0) in vec2 in_v;
layout(location = 0) out vec4 out_frag_color;

void main() {
  out_frag_color = vec4(sinh(in_v) + cosh(in_v) * tanh(in_v), asinh(in_v) + acosh(in_v) * atanh(in_v));
}
