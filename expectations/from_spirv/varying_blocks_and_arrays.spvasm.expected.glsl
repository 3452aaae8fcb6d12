#version 310 es

struct Block {
  vec2 uv;
  float fades[2];
};

struct x_gl_PerVertex {
  vec4 x_gl_Position;
  float x_gl_PointSize;
  float x_gl_ClipDistance[1];
  float x_gl_CullDistance[1];
};

layout(location = 0) in vec2 in_turn_0;
layout(location = 1) in vec2 in_turn_1;
layout(location = 0) out vec2 out_uv;
layout(location = 1) out float out_fades_0;
layout(location = 2) out float out_fades_1;
Block result = Block(vec2(0.0), float[2](0.0, 0.0));
mat2 turn = mat2(0.0);
x_gl_PerVertex x_gl_PerVertex_1 = x_gl_PerVertex(vec4(0.0), 0.0, float[1](0.0), float[1](0.0));

void main() {
  turn[0] = in_turn_0;
  turn[1] = in_turn_1;
  result.uv = turn[0];
  result.fades = float[2](1.0, 2.0);
  x_gl_PerVertex_1.x_gl_Position = vec4(turn[1], 0.0, 1.0);
  float _1 = result.fades[0];
  float _2 = result.fades[1];
  vec4 _3 = x_gl_PerVertex_1.x_gl_Position;
  out_uv = result.uv;
  out_fades_0 = _1;
  out_fades_1 = _2;
  float _4 = _3.w;
  gl_Position = vec4(_3.x, -_3.y, 2.0 * _3.z - _4, _4);
}
