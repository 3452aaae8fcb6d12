#version 310 es
precision highp float;
precision highp int;

layout(location = 0) in mediump vec2 in_low;
layout(location = 1) in float in_high;
layout(location = 0) out mediump float out_color;
mediump vec2 low = vec2(0.0);
mediump float color = 0.0;
float high = 0.0;

void main() {
  low = in_low;
  high = in_high;
  mediump float product = low.x * low.y;
  color = product * high;
  out_color = color;
}
