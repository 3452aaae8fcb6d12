#version 310 es
precision highp float;
precision highp int;

layout(location = 0) in vec2 in_v;
layout(location = 0) out vec4 out_frag_color;

void main() {
  out_frag_color = vec4(sin(in_v) + cos(in_v) * tan(in_v), asin(in_v.x) + acos(in_v.y) + atan(in_v.x), degrees(atan(in_v.y, radians(in_v.x))));
}
