#version 310 es
precision highp float;
precision highp int;

layout(binding = 0, std140) uniform push_block {
  vec4 tint;
  uint layer;
} push;
layout(location = 0) out vec4 out_frag_color;

void main() {
  out_frag_color = push.tint * float(push.layer);
}
