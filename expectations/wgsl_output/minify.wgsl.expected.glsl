#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2D picture_bilinear;
layout(location = 0) in vec2 in_coordinates;
layout(location = 0) out vec4 out_frag_color;

float luminance(vec3 color) {
  return dot(color, vec3(0.25, 0.5, 0.25));
}

void main() {
  vec3 color = texture(picture_bilinear, in_coordinates).xyz;
  float gray = luminance(color);
  out_frag_color = vec4(vec3(1.0 - gray), 1.0);
}
