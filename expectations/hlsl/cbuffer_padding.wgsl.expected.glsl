#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

struct U {
  float a;
  vec3 b;
  mat3 m;
  float c;
  vec2 d;
};

layout(binding = 0, std430) buffer o_block {
  float data[2];
} o;
layout(binding = 0, std140) uniform u_block {
  float a;
  vec3 b;
  mat3 m;
  float c;
  vec2 d;
} u;

void main() {
  o.data[0] = u.m[1].z;
  U v = U(o.data[1], u.b, u.m, 1.0, u.d);
  o.data[1] = v.c;
}
