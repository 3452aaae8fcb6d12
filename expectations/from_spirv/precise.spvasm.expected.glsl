#version 310 es
#extension GL_EXT_gpu_shader5 : require
precision highp float;
precision highp int;

layout(location = 0) in vec3 in_v;
layout(location = 0) out float out_color;
vec3 v = vec3(0.0);
float color = 0.0;

void main() {
  v = in_v;
  precise float _1 = v.x * v.y + v.z;
  float sum = _1;
  color = sum;
  out_color = color;
}
