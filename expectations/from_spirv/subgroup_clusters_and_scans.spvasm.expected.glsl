#version 310 es
#extension GL_KHR_shader_subgroup_basic : require
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_clustered : require
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer Data_1_block {
  uint a;
  float b;
} Data_1;

void main() {
  Data_1.a = subgroupClusteredAdd(Data_1.a, 4u);
  Data_1.b = subgroupExclusiveMin(Data_1.b);
}
