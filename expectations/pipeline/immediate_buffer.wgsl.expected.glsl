#version 310 es
precision highp float;
precision highp int;

layout(binding = 0, std140) uniform tint_block {
  vec4 data;
} tint;
layout(location = 0) out vec4 out_frag_color;

void main() {
  out_frag_color = tint.data;
}
