#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2D albedo;
layout(binding = 1) uniform highp sampler2DMS light;
layout(location = 0) out vec4 out_color;
vec4 color = vec4(0.0);

void main() {
  color = texelFetch(albedo, ivec2(gl_FragCoord.xy), 0) * texelFetch(light, ivec2(gl_FragCoord.xy), 1);
  out_color = color;
}
