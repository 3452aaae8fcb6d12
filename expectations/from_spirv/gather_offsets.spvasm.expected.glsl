#version 310 es
#extension GL_EXT_gpu_shader5 : require
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2D picture_picture_sampler;
layout(location = 0) in vec2 in_uv;
layout(location = 0) out vec4 out_color;
vec4 color = vec4(0.0);
vec2 uv = vec2(0.0);

void main() {
  uv = in_uv;
  color = textureGatherOffset(picture_picture_sampler, uv, ivec2(clamp(uv, vec2(-2.1474836e+09), vec2(2.1474835e+09))), 2);
  out_color = color;
}
