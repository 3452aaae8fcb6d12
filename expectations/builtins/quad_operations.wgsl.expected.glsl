#version 310 es
#extension GL_KHR_shader_subgroup_basic : require
#extension GL_KHR_shader_subgroup_quad : require
precision highp float;
precision highp int;

layout(location = 0) in float in_x;
layout(location = 0) out vec4 out_frag_color;

void main() {
  out_frag_color = vec4(subgroupQuadBroadcast(in_x, 2u), subgroupQuadSwapHorizontal(in_x), subgroupQuadSwapVertical(in_x), subgroupQuadSwapDiagonal(in_x));
}
