#version 310 es
precision highp float;
precision highp int;

layout(location = 0) in float in_x;
layout(location = 0) out float out_color;
float x = 0.0;
float color = 0.0;
bool discarded = false;

void main() {
  x = in_x;
  bool before = gl_HelperInvocation || discarded;
  if (x < 0.0) {
    discarded = true;
  }
  color = dFdx(((gl_HelperInvocation || discarded) && !before) ? 0.0 : x);
  out_color = color;
  if (discarded) {
    discard;
  }
}
