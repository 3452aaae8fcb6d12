#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2DArray depths_s;
layout(binding = 1) uniform highp sampler2DArrayShadow depths_c;
layout(location = 0) in vec3 in_p;
layout(location = 0) out vec4 out_frag_color;

void main() {
  out_frag_color = textureGather(depths_s, vec3(in_p.xy, 1.0)) + textureGather(depths_c, vec3(in_p.xy, 1.0), in_p.z);
}
