#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2D video_s;
layout(binding = 1) uniform highp sampler2D video;
layout(location = 0) in vec2 in_p;
layout(location = 0) out vec4 out_frag_color;

void main() {
  vec2 _1 = vec2(0.5) / vec2(uvec2(textureSize(video, 0)));
  out_frag_color = textureLod(video_s, clamp(in_p, _1, vec2(1.0) - _1), 0.0) + texelFetch(video, ivec2(min(uvec2(textureSize(video, 0)) / 2u, uvec2(textureSize(video, 0)) - uvec2(1u))), 0);
}
