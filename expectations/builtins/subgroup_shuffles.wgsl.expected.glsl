#version 310 es
#extension GL_KHR_shader_subgroup_basic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_shuffle_relative : require
layout(local_size_x = 8, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer v_block {
  ivec4 data;
} v;

void main() {
  v.data = ivec4(subgroupShuffle(v.data.x, uint(v.data.y & 127)), subgroupShuffleUp(v.data.y, 1u), subgroupShuffleDown(v.data.z, 2u), subgroupShuffleXor(v.data.w, 3u));
  v.data.x = subgroupBroadcast(v.data.x, 1u) + subgroupBroadcastFirst(v.data.y);
}
