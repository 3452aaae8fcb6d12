#version 310 es
precision highp float;
precision highp int;

layout(location = 0) in float in_x;
layout(location = 0) out float out_frag_color;

#line 2
void main() {
#line 3
  float doubled = in_x * 2.0;
#line 4
  out_frag_color = doubled;
}
