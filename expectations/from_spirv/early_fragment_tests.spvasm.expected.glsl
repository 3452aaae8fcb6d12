#version 310 es
precision highp float;
precision highp int;
layout(early_fragment_tests) in;

layout(binding = 0, std430) buffer Data_1_block {
  uint visible;
} Data_1;

void main() {
  Data_1.visible = 1u;
}
