#version 310 es
#extension GL_KHR_shader_subgroup_basic : require
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 8, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer v_block {
  uvec4 data;
} v;

void main() {
  v.data = uvec4(subgroupAdd(v.data.x), subgroupMul(v.data.y), subgroupMin(v.data.z), subgroupMax(v.data.w));
  v.data.x = subgroupAnd(v.data.x) + subgroupOr(v.data.y) + uint(subgroupXor(int(v.data.z)));
}
