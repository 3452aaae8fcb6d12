#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2D t_s;
layout(location = 0) in vec2 in_p;
layout(location = 0) out vec4 out_frag_color;

void main() {
  vec2 _1 = vec2(0.5) / vec2(uvec2(textureSize(t_s, 0)));
  out_frag_color = textureLod(t_s, clamp(in_p, _1, vec2(1.0) - _1), 0.0);
}
