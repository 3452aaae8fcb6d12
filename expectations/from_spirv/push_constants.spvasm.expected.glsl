#version 310 es
precision highp float;
precision highp int;

layout(binding = 0, std140) uniform Push_1_block {
  uint pad;
  uint pad_1;
  uint pad_2;
  uint pad_3;
  uvec4 scales[1];
} Push_1;
layout(location = 0) out float out_color;
float color = 0.0;

void main() {
  color = uintBitsToFloat(Push_1.scales[0].y);
  out_color = color;
}
