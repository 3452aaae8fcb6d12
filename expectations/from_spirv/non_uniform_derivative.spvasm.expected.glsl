#version 310 es
precision highp float;
precision highp int;

layout(location = 0) in float in_x;
layout(location = 0) out float out_color;
float color = 0.0;
float x = 0.0;

void main() {
  x = in_x;
  float _1 = 0.0;
  if (x > 0.0) {
    _1 = dFdy(x);
  } else {
    _1 = 0.0;
  }
  color = _1;
  out_color = color;
}
