#version 310 es
precision highp float;
precision highp int;

layout(location = 0) in float in_x;
layout(location = 0) out float out_frag_color;

float main_body(float x) {
  if (x < 0.0) {
    return 0.0;
  } else if (x < 1.0) {
    return x;
  } else if (!(x < 2.0)) {
    return 2.0;
  }
  return 1.0;
}

void main() {
  out_frag_color = main_body(in_x);
}
