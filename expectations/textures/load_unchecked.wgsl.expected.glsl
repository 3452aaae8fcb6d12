#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2D line;
layout(binding = 1) uniform highp sampler3D volume;
layout(location = 0) out vec4 out_frag_color;

void main() {
  vec4 p = gl_FragCoord;
  out_frag_color = texelFetch(line, ivec2(int(uint(clamp(p.x, 0.0, 4.294967e+09))), 0), 0) + texelFetch(volume, ivec3(clamp(p.xyz, vec3(-2.1474836e+09), vec3(2.1474835e+09))), 1);
}
