#version 310 es
precision highp float;
precision highp int;

layout(location = 0) in float in_x;
layout(location = 0) out vec3 out_frag_color;

void main() {
  out_frag_color = vec3(dFdx(in_x), dFdy(in_x), fwidth(in_x));
}
