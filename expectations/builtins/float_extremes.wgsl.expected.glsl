#version 310 es
precision highp float;
precision highp int;

layout(location = 0) in vec2 in_a;
layout(location = 1) in vec2 in_b;
layout(location = 0) out vec4 out_frag_color;

void main() {
  out_frag_color = vec4(min(in_a, in_b) + max(in_a, in_b) * min(max(in_a, in_b), in_b + 1.0), clamp(in_a, vec2(0.0), vec2(1.0)) + abs(in_a) * sign(in_b));
}
