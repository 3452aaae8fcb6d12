#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2DShadow shadow_shadow_sampler;
layout(binding = 1) uniform highp usampler2D ids_ids_sampler;
layout(location = 0) in vec3 in_uv;
layout(location = 0) out vec4 out_color;
vec4 color = vec4(0.0);
vec3 uv = vec3(0.0);

void main() {
  uv = in_uv;
  vec3 _1 = uv;
  vec3 _2 = uv;
  vec3 _3 = uv;
  color = vec4(texture(shadow_shadow_sampler, vec3(_1.xy, _1.z), 1.5), textureLod(shadow_shadow_sampler, vec3(_2.xy, _2.z), 2.0), textureGrad(shadow_shadow_sampler, vec3(_3.xy, _3.z), uv.xy, uv.yx), float(texture(ids_ids_sampler, uv.xy).x));
  out_color = color;
}
