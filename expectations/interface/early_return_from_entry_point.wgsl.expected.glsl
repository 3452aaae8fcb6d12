#version 310 es

layout(location = 0) in vec4 in_p;

vec4 main_body(vec4 p) {
  if (p.w == 0.0) {
    return vec4(0.0);
  }
  return p;
}

void main() {
  vec4 _1 = main_body(in_p);
  float _2 = _1.w;
  gl_Position = vec4(_1.x, -_1.y, 2.0 * _1.z - _2, _2);
}
