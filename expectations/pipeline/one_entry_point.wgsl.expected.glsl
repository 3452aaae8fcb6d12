#version 310 es
precision highp float;
precision highp int;

layout(binding = 1, std140) uniform b_block {
  float data;
} b;
layout(location = 0) out float out_frag_color;

void main() {
  out_frag_color = b.data;
}
