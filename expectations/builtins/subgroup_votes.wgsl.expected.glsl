#version 310 es
#extension GL_KHR_shader_subgroup_basic : require
#extension GL_KHR_shader_subgroup_vote : require
#extension GL_KHR_shader_subgroup_ballot : require
layout(local_size_x = 8, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer v_block {
  uvec4 data;
} v;

void main() {
  bool first = subgroupElect();
  uvec4 mask = subgroupBallot(first);
  bool every = subgroupAll(v.data.x > 0u);
  if (every != subgroupAny(v.data.y > 0u)) {
    v.data = mask;
  }
}
