#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2D t_s;
layout(location = 0) in vec2 in_p;
layout(location = 0) out vec4 out_frag_color;

void main() {
  out_frag_color = textureOffset(t_s, in_p, ivec2(-8, 7)) + textureOffset(t_s, in_p, ivec2(1), 1.0) + textureLodOffset(t_s, in_p, 1.0, ivec2(2)) + textureGradOffset(t_s, in_p, in_p, in_p, ivec2(3));
}
