#version 310 es
precision highp float;
precision highp int;

layout(binding = 3) uniform highp sampler2DShadow shadows_shadows_sampler;
layout(location = 0) in vec4 in_p;
layout(location = 0) out float out_color;
float color = 0.0;
vec4 p = vec4(0.0);

void main() {
  p = in_p;
  vec4 _1 = p;
  float _2 = _1.w;
  color = texture(shadows_shadows_sampler, vec3(vec4(_1.x, _1.y, _2, _1.w).xy / _2, _1.z / _2));
  out_color = color;
}
