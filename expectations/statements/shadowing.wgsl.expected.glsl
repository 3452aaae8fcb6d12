#version 310 es
precision highp float;
precision highp int;

layout(location = 0) in float in_x;
layout(location = 0) out float out_frag_color;

void main() {
  float sin_1 = sin(in_x);
  float x = in_x + sin_1;
  float x_1 = x * 2.0;
  x_1 += 1.0;
  out_frag_color = x_1;
}
