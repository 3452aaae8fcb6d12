#version 310 es
#extension GL_OES_sample_variables : require
precision highp float;
precision highp int;

layout(location = 0) out vec2 out_color;
vec2 color = vec2(0.0);
vec4 x_gl_FragCoord = vec4(0.0);
int x_gl_SampleID = 0;

void main() {
  vec4 position = gl_FragCoord;
  int _1 = gl_SampleID;
  uint sample_index = uint(_1);
  x_gl_FragCoord = position;
  x_gl_SampleID = int(sample_index);
  color = x_gl_FragCoord.xy * float(x_gl_SampleID);
  out_color = color;
}
