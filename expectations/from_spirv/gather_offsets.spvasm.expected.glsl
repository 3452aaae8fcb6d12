#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2D picture_picture_sampler;
layout(location = 0) in vec2 in_uv;
layout(location = 0) out vec4 out_color;
vec4 color = vec4(0.0);
vec2 uv = vec2(0.0);

void main() {
  uv = in_uv;
  color = textureGather(picture_picture_sampler, uv + vec2(ivec2(clamp(uv, vec2(-2.1474836e+09), vec2(2.1474835e+09)))) / vec2(uvec2(textureSize(picture_picture_sampler, 0))), 2);
  out_color = color;
}
