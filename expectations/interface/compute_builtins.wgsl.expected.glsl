#version 310 es
layout(local_size_x = 2, local_size_y = 3, local_size_z = 4) in;

layout(binding = 0, std430) buffer out_1_block {
  uvec3 data;
} out_1;

void main() {
  uvec3 local = gl_LocalInvocationID;
  uvec3 group = gl_WorkGroupID;
  uvec3 groups = gl_NumWorkGroups;
  out_1.data = local + group * groups;
}
