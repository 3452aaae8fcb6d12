#version 310 es
precision highp float;
precision highp int;

layout(binding = 1, std140) uniform draw_block {
  vec4 tint;
} draw;
layout(binding = 0, std140) uniform light_block {
  mat4 to_shadow;
  float weights[2];
} light;
layout(binding = 1) uniform highp sampler2D albedo_albedo_sampler;
layout(binding = 2) uniform highp sampler2DShadow shadow_shadow_sampler;
layout(location = 0) in vec4 in_world;
layout(location = 1) in vec2 in_uv;
layout(location = 0) out vec4 out_color;
vec2 uv = vec2(0.0);
vec4 color = vec4(0.0);
vec4 world = vec4(0.0);
bool discarded = false;

void main() {
  world = in_world;
  uv = in_uv;
  vec4 base = texture(albedo_albedo_sampler, uv);
  if (base.w < 0.5) {
    discarded = true;
  }
  vec4 _1 = world * light.to_shadow;
  float _2 = _1.w;
  color = base * draw.tint * light.weights[1] * texture(shadow_shadow_sampler, vec3(vec4(_1.x, _1.y, _2, _1.w).xy / _2, _1.z / _2));
  out_color = color;
  if (discarded) {
    discard;
  }
}
