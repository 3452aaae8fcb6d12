#version 310 es
precision highp float;
precision highp int;

layout(location = 0) in vec2 in_v;
layout(location = 0) out vec4 out_frag_color;

void main() {
  vec2 _1 = in_v.yx;
  out_frag_color = vec4(-(in_v + 1.0) * (2.0 - in_v) / in_v.x, in_v - _1 * trunc(in_v / _1) - (in_v.x - (in_v.y - 1.0)));
}
