#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2D picture_picture_sampler;
layout(location = 0) in vec2 in_uv;
layout(location = 0) out vec4 out_color;
vec2 uv = vec2(0.0);
vec4 color = vec4(0.0);
bool discarded = false;

void main() {
  uv = in_uv;
  if (uv.x < 0.0) {
    discarded = true;
  }
  color = vec4(0.0);
  for (int i = 0; i < 2; i++) {
    color += texture(picture_picture_sampler, uv * float(i));
  }
  out_color = color;
  if (discarded) {
    discard;
  }
}
