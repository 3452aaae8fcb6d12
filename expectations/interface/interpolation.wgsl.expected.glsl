#version 310 es
#extension GL_OES_shader_multisample_interpolation : require
#extension GL_NV_shader_noperspective_interpolation : require
precision highp float;
precision highp int;

layout(location = 0) flat in uint in_id;
layout(location = 1) noperspective centroid in float in_screen;
layout(location = 3) sample in float in_world;
layout(location = 0) out vec3 out_frag_color;

void main() {
  out_frag_color = vec3(float(in_id), in_screen, in_world);
}
