#version 310 es
#extension GL_KHR_shader_subgroup_basic : require
#extension GL_KHR_shader_subgroup_arithmetic : require
layout(local_size_x = 8, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer v_block {
  vec4 data;
} v;

void main() {
  v.data = vec4(subgroupExclusiveAdd(v.data.x), subgroupInclusiveAdd(v.data.y), subgroupExclusiveMul(v.data.z), subgroupInclusiveMul(v.data.w));
}
