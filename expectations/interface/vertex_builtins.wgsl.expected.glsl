#version 310 es

invariant gl_Position;

void main() {
  uint vertex = uint(gl_VertexID);
  uint instance = uint(gl_InstanceID);
  vec4 _1 = vec4(float(vertex), float(instance), 0.0, 1.0);
  float _2 = _1.w;
  gl_Position = vec4(_1.x, -_1.y, 2.0 * _1.z - _2, _2);
}
