#version 310 es

struct x_gl_PerVertex {
  vec4 x_gl_Position;
  float x_gl_PointSize;
  float x_gl_ClipDistance[1];
  float x_gl_CullDistance[1];
};

layout(binding = 0, std140) uniform Push_1_vertex_block {
  mat4 transform;
  vec4 offset;
} Push_1;
x_gl_PerVertex x_gl_PerVertex_1 = x_gl_PerVertex(vec4(0.0), 0.0, float[1](0.0), float[1](0.0));

void main() {
  x_gl_PerVertex_1.x_gl_Position = Push_1.transform * Push_1.offset;
  vec4 _1 = x_gl_PerVertex_1.x_gl_Position;
  float _2 = _1.w;
  gl_Position = vec4(_1.x, -_1.y, 2.0 * _1.z - _2, _2);
}
