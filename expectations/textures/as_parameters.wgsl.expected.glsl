#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2D day_s;
layout(binding = 1) uniform highp sampler2D night_s;
layout(location = 0) in vec2 in_p;
layout(location = 0) out vec4 out_frag_color;

vec4 fetch(vec2 p) {
  return texture(day_s, p);
}

vec4 fetch_1(vec2 p) {
  return texture(night_s, p);
}

void main() {
  out_frag_color = fetch(in_p) + fetch_1(in_p);
}
