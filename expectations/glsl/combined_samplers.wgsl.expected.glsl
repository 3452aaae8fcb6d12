#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2DArray depth_nearest;
layout(binding = 1) uniform highp sampler2DArray depth;
layout(binding = 2) uniform highp sampler2DArrayShadow depth_comparer;
layout(location = 0) in vec2 in_uv;
layout(location = 0) out vec4 out_frag_color;

float lit(vec2 uv, uint layer) {
  return textureGradOffset(depth_comparer, vec4(uv, float(layer), 0.5), dFdx(uv), dFdy(uv), ivec2(1, -1)) + textureGrad(depth_comparer, vec4(uv, float(layer), 0.5), vec2(0.0), vec2(0.0));
}

void main() {
  out_frag_color = vec4(lit(in_uv, 1u), texture(depth_nearest, vec3(in_uv, 0.0)).x, texelFetch(depth, ivec3(ivec2(min(uvec2(clamp(in_uv, vec2(0.0), vec2(4.294967e+09))), uvec2(textureSize(depth, 0).xy) - uvec2(1u))), int(min(2u, uint(textureSize(depth, 0).z) - 1u))), 0).x, float(uint(textureSize(depth, 0).z)));
}
