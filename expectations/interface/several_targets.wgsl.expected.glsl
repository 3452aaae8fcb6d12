#version 310 es
precision highp float;
precision highp int;

layout(location = 0) out vec4 out_color;
layout(location = 2) out ivec2 out_id;

void main() {
  out_id = ivec2(1);
  out_color = vec4(0.5);
  gl_FragDepth = 0.25;
}
