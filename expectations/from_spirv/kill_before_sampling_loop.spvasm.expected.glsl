#version 310 es
precision highp float;
precision highp int;

struct FragmentOutput {
  vec4 color;
};

layout(binding = 0) uniform highp sampler2D picture_picture_sampler;
layout(location = 0) in vec2 in_uv;
layout(location = 0) out vec4 out_color;
vec2 uv = vec2(0.0);
vec4 color = vec4(0.0);
bool discarded = false;

FragmentOutput main_body(vec2 uv_1) {
  uv = uv_1;
  if (uv.x < 0.0) {
    discarded = true;
    return FragmentOutput(vec4(0.0));
  }
  color = vec4(0.0);
  for (int i = 0; i < 2; i++) {
    color += texture(picture_picture_sampler, uv * float(i));
  }
  return FragmentOutput(color);
}

void main() {
  out_color = main_body(in_uv).color;
  if (discarded) {
    discard;
  }
}
