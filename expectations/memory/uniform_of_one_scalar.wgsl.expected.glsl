#version 310 es
precision highp float;
precision highp int;

layout(binding = 0, std140) uniform time_block {
  float data;
} time;
layout(location = 0) out float out_frag_color;

void main() {
  out_frag_color = time.data;
}
