#version 310 es
precision highp float;
precision highp int;

layout(location = 0) in float in_x;
layout(location = 0) out float out_color;
float color = 0.0;
float x = 0.0;

void main() {
  x = in_x;
  color = min(x, uintBitsToFloat(2139095040u));
  out_color = color;
}
