#version 310 es

struct x_gl_PerVertex {
  vec4 x_gl_Position;
  float x_gl_PointSize;
  float x_gl_ClipDistance[1];
  float x_gl_CullDistance[1];
};

layout(binding = 0, std140) uniform Camera_1_vertex_block {
  mat3x4 view;
} Camera_1;
layout(location = 0) in vec4 in_p;
x_gl_PerVertex x_gl_PerVertex_1 = x_gl_PerVertex(vec4(0.0), 0.0, float[1](0.0), float[1](0.0));
vec4 p = vec4(0.0);

void main() {
  p = in_p;
  x_gl_PerVertex_1.x_gl_Position = vec4(p * Camera_1.view, Camera_1.view[2].y);
  vec4 _1 = x_gl_PerVertex_1.x_gl_Position;
  float _2 = _1.w;
  gl_Position = vec4(_1.x, -_1.y, 2.0 * _1.z - _2, _2);
}
