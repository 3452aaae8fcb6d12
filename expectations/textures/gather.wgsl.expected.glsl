#version 310 es
precision highp float;
precision highp int;

layout(binding = 0) uniform highp usampler2D ids_s;
layout(binding = 1) uniform highp samplerCube sky_s;
layout(location = 0) in vec3 in_p;
layout(location = 0) out vec4 out_frag_color;

void main() {
  out_frag_color = vec4(textureGatherOffset(ids_s, in_p.xy, ivec2(1, -1), 1)) + textureGather(sky_s, in_p, 3);
}
