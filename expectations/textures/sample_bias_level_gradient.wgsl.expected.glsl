#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2D t_s;
layout(location = 0) in vec4 in_p;
layout(location = 0) out vec4 out_frag_color;

void main() {
  out_frag_color = texture(t_s, in_p.xy, clamp(in_p.z, -16.0, 15.99)) + textureLod(t_s, in_p.xy, in_p.w) + textureGrad(t_s, in_p.xy, in_p.zw, in_p.wz);
}
