#version 310 es
precision highp float;
precision highp int;

layout(binding = 0, std140) uniform Weights_1_block {
  float weights[3];
  vec2 turn[2];
} Weights_1;
layout(location = 0) out vec2 out_color;
vec2 color = vec2(0.0);

void main() {
  color = Weights_1.turn[1] * Weights_1.weights[2];
  out_color = color;
}
