#version 310 es
precision highp float;
precision highp int;

layout(location = 2) out vec4 out_frag_color;

void main() {
  vec4 at = gl_FragCoord;
  out_frag_color = at;
}
