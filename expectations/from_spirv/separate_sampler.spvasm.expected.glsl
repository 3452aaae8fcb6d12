#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2DArray layers_linear;
layout(location = 0) in vec3 in_p;
layout(location = 0) out vec4 out_color;
vec4 color = vec4(0.0);
vec3 p = vec3(0.0);

void main() {
  p = in_p;
  vec3 _1 = p;
  color = texture(layers_linear, vec3(_1.xy, float(int(clamp(roundEven(_1.z), -2.1474836e+09, 2.1474835e+09)))));
  out_color = color;
}
