#version 310 es
#extension GL_EXT_blend_func_extended : require
precision highp float;
precision highp int;

layout(location = 0, index = 0) out vec4 out_color;
layout(location = 0, index = 1) out vec2 out_factor;
vec4 color = vec4(0.0);
vec2 factor = vec2(0.0);

void main() {
  color = vec4(1.0);
  factor = vec2(0.5);
  vec2 _1 = factor;
  out_color = color;
  out_factor = _1;
}
