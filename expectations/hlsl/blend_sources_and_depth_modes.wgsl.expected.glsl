// Entry point 'without_position'
#version 310 es
#extension GL_EXT_blend_func_extended : require
precision highp float;
precision highp int;

layout(location = 0, index = 0) out vec4 out_a;
layout(location = 0, index = 1) out vec4 out_b;

void main() {
  out_b = vec4(0.0);
  out_a = vec4(0.0);
  gl_FragDepth = 0.0;
}

// Entry point 'with_position'
#version 310 es
#extension GL_EXT_blend_func_extended : require
precision highp float;
precision highp int;

layout(location = 0, index = 0) out vec4 out_a;
layout(location = 0, index = 1) out vec4 out_b;

void main() {
  vec4 p = gl_FragCoord;
  out_b = p;
  out_a = p;
  gl_FragDepth = 1.0;
}
