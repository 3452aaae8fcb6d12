#version 310 es
precision highp float;
precision highp int;

layout(binding = 2, std140) uniform uv_block {
  vec2 data;
} uv;
layout(binding = 5) uniform highp sampler2D picture_s;
layout(location = 0) out vec4 out_frag_color;

void main() {
  out_frag_color = texture(picture_s, uv.data);
}
