#version 310 es
precision highp float;
precision highp int;

layout(binding = 2, std140) uniform internal_values_block {
  uvec4 data[1];
} internal_values;
layout(binding = 0) uniform highp sampler2DMS colors;
layout(binding = 1) uniform highp sampler2DMS depths;
layout(location = 0) out vec4 out_frag_color;

void main() {
  vec4 p = gl_FragCoord;
  out_frag_color = texelFetch(colors, ivec2(min(uvec2(clamp(p.xy, vec2(0.0), vec2(4.294967e+09))), uvec2(textureSize(colors)) - uvec2(1u))), int(min(internal_values.data[0].x - 1u, internal_values.data[0].x - 1u))) * texelFetch(depths, ivec2(min(uvec2(ivec2(clamp(p.xy, vec2(-2.1474836e+09), vec2(2.1474835e+09)))), uvec2(textureSize(depths)) - uvec2(1u))), 0).x;
}
