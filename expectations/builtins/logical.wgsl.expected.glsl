#version 310 es
precision highp float;
precision highp int;

layout(location = 0) in vec2 in_v;
layout(location = 0) out vec4 out_frag_color;

void main() {
  bvec2 positive = greaterThan(in_v, vec2(0.0));
  out_frag_color = vec4(mix(in_v, -in_v, positive), all(positive) != any(not(positive)) ? in_v.yx : in_v);
}
