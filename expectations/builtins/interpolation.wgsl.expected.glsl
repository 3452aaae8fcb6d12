#version 310 es
precision highp float;
precision highp int;

layout(location = 0) in vec2 in_a;
layout(location = 1) in vec2 in_b;
layout(location = 0) out vec4 out_frag_color;

vec2 smooth_step(vec2 a, vec2 b, vec2 c) {
  vec2 _1 = clamp((c - a) / (b - a), vec2(0.0), vec2(1.0));
  return _1 * _1 * (vec2(3.0) - vec2(2.0) * _1);
}

void main() {
  out_frag_color = vec4(mix(in_a, in_b, in_a) + mix(in_a, in_b, in_a.x) + step(in_a, in_b), smooth_step(in_a, in_b, in_a) + (in_a * in_b + in_a));
}
