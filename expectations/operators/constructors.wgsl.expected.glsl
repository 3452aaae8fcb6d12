#version 310 es
precision highp float;
precision highp int;

struct Ray {
  vec3 origin;
  float reach[2];
};

layout(location = 0) in vec2 in_v;
layout(location = 0) out vec4 out_frag_color;

void main() {
  Ray ray = Ray(vec3(in_v, 1.0), float[2](in_v.y, 2.0));
  out_frag_color = vec4(mat2(vec2(in_v.x, 0.0), vec2(0.0, in_v.y))[1], ray.origin.z, ray.reach[1]) + vec4(in_v.x) + vec4(0.0, 0.0, 0.0, 1.0);
}
