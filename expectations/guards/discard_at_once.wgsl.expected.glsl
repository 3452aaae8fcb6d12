#version 310 es
precision highp float;
precision highp int;

layout(location = 0) in vec4 in_color;
layout(location = 0) out vec4 out_frag_color;

void main() {
  if (in_color.w < 0.5) {
    discard;
  }
  out_frag_color = in_color;
}
