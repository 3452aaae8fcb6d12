#version 310 es
precision highp float;
precision highp int;

layout(location = 0) in vec2 in_v;
layout(location = 0) out uvec4 out_frag_color;

void main() {
  out_frag_color = uvec4(uvec2(clamp(in_v, vec2(0.0), vec2(4.294967e+09))), uint(int(clamp(in_v.x, -2.1474836e+09, 2.1474835e+09))), 0u);
}
