#version 310 es
precision highp float;
precision highp int;

layout(location = 0) in vec2 in_v;
layout(location = 0) out vec2 out_frag_color;

void main() {
  out_frag_color = vec2(length(in_v.x), distance(in_v.x, in_v.y));
}
