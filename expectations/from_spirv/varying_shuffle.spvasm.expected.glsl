#version 310 es
#extension GL_KHR_shader_subgroup_basic : require
#extension GL_KHR_shader_subgroup_shuffle : require
layout(local_size_x = 8, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer Data_1_block {
  uint x;
} Data_1;

void main() {
  uint local_invocation_index = gl_LocalInvocationIndex;
  Data_1.x = subgroupShuffleXor(Data_1.x, local_invocation_index);
}
