#version 310 es
precision highp float;
precision highp int;

layout(location = 8) out float out_frag_color;

void main() {
  out_frag_color = 1.0;
}
