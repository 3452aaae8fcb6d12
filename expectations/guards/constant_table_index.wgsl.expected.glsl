#version 310 es
precision highp float;
precision highp int;

layout(binding = 0, std140) uniform i_block {
  uint data;
} i;
layout(location = 0) in float in_x;
layout(location = 0) out float out_frag_color;
const float constant[3] = float[3](0.25, 0.5, 0.25);

void main() {
  out_frag_color = constant[min(i.data, 2u)] * float[2](in_x, 1.0)[min(i.data, 1u)];
}
