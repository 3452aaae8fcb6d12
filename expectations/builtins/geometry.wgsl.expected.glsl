#version 310 es
precision highp float;
precision highp int;

layout(location = 0) in vec3 in_a;
layout(location = 1) in vec3 in_b;
layout(location = 0) out vec4 out_frag_color;

void main() {
  vec3 n = faceforward(normalize(cross(in_a, in_b)), in_a, in_b);
  out_frag_color = vec4(reflect(in_a, n) + refract(in_a, n, 0.5), dot(in_a, in_b) + length(in_a) * distance(in_a, in_b));
}
