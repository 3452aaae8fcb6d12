#version 310 es
precision highp float;
precision highp int;

layout(location = 0) in vec2 in_v;
layout(location = 0) out vec4 out_frag_color;

void main() {
  out_frag_color = vec4(exp(in_v) + exp2(in_v) * pow(in_v, in_v.yx), log(in_v.x) + log2(in_v.y), sqrt(in_v.x) * inversesqrt(in_v.y));
}
