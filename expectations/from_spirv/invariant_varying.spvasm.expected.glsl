#version 310 es

struct x_gl_PerVertex {
  vec4 x_gl_Position;
  float x_gl_PointSize;
  float x_gl_ClipDistance[1];
  float x_gl_CullDistance[1];
};

layout(location = 0) invariant out float out_depth;
float depth = 0.0;
int x_gl_VertexIndex = 0;
x_gl_PerVertex x_gl_PerVertex_1 = x_gl_PerVertex(vec4(0.0), 0.0, float[1](0.0), float[1](0.0));

void main() {
  uint vertex_index = uint(gl_VertexID);
  x_gl_VertexIndex = int(vertex_index);
  depth = float(x_gl_VertexIndex);
  x_gl_PerVertex_1.x_gl_Position = vec4(depth);
  vec4 _1 = x_gl_PerVertex_1.x_gl_Position;
  out_depth = depth;
  float _2 = _1.w;
  gl_Position = vec4(_1.x, -_1.y, 2.0 * _1.z - _2, _2);
}
