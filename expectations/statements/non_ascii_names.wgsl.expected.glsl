#version 310 es
precision highp float;
precision highp int;

struct Gr_e {
  float x;
};

layout(location = 0) in float in_1;
layout(location = 0) out float out_frag_color;

float x(Gr_e gr_e) {
  return gr_e.x;
}

void main() {
  out_frag_color = x(Gr_e(in_1));
}
