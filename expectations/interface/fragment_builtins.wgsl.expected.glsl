#version 310 es
precision highp float;
precision highp int;

layout(location = 0) out vec4 out_frag_color;

void main() {
  vec4 p = gl_FragCoord;
  bool front = gl_FrontFacing;
  out_frag_color = front ? p : -p;
}
