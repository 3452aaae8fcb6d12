#version 310 es
precision highp float;
precision highp int;

layout(location = 0) in vec4 in_uv;
layout(location = 0) out vec3 out_color;
vec3 color = vec3(0.0);
vec2 uv = vec2(0.0);
float fade = 0.0;

void main() {
  uv = in_uv.xy;
  fade = in_uv.w;
  color = vec3(uv, fade);
  out_color = color;
}
