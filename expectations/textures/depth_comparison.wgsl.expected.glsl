#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2DShadow flat_s;
layout(binding = 1) uniform highp sampler2DArrayShadow layers_s;
layout(binding = 2) uniform highp samplerCubeShadow cube_s;
layout(location = 0) in vec4 in_p;
layout(location = 0) out vec4 out_frag_color;

void main() {
  out_frag_color = vec4(texture(flat_s, vec3(in_p.xy, in_p.w)), textureLodOffset(flat_s, vec3(in_p.xy, in_p.w), 0.0, ivec2(1)), textureGrad(layers_s, vec4(in_p.xy, 1.0, in_p.w), vec2(0.0), vec2(0.0)), textureGrad(cube_s, vec4(in_p.xyz, in_p.w), vec3(0.0), vec3(0.0)));
}
