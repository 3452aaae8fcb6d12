#version 310 es
#extension GL_EXT_texture_cube_map_array : require
precision highp float;
precision highp int;

layout(binding = 0) uniform highp sampler2D line_s;
layout(binding = 1) uniform highp sampler2DArray layers_s;
layout(binding = 2) uniform highp sampler3D volume_s;
layout(binding = 3) uniform highp samplerCube sky_s;
layout(binding = 4) uniform highp samplerCubeArray skies_s;
layout(location = 0) in vec3 in_p;
layout(location = 0) out vec4 out_frag_color;

void main() {
  out_frag_color = texture(line_s, vec2(in_p.x, 0.5)) + texture(layers_s, vec3(in_p.xy, 1.0)) + texture(volume_s, in_p) + texture(sky_s, in_p) + texture(skies_s, vec4(in_p, 2.0));
}
