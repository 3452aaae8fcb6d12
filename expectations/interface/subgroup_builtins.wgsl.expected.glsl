#version 310 es
#extension GL_KHR_shader_subgroup_basic : require
layout(local_size_x = 64, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer out_1_block {
  uvec4 data;
} out_1;

void main() {
  uint _1 = gl_SubgroupInvocationID;
  uint lane = _1;
  uint _2 = gl_SubgroupSize;
  uint size = _2;
  uint _3 = gl_SubgroupID;
  uint id = _3;
  uint _4 = gl_NumSubgroups;
  uint count = _4;
  out_1.data = uvec4(lane, size, id, count);
}
