#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2D depths_s;
layout(binding = 1) uniform highp sampler2D depths;
layout(location = 0) in vec2 in_p;
layout(location = 0) out vec3 out_frag_color;

void main() {
  out_frag_color = vec3(texture(depths_s, in_p).x, textureLod(depths_s, in_p, 1.0).x, texelFetch(depths, ivec2(min(uvec2(clamp(in_p, vec2(0.0), vec2(4.294967e+09))), uvec2(textureSize(depths, 0)) - uvec2(1u))), 0).x);
}
