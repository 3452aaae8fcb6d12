#version 310 es
layout(local_size_x = 2, local_size_y = 3, local_size_z = 1) in;

layout(binding = 0, std430) buffer out_1_block {
  uvec2 data;
} out_1;

void main() {
  uint invocation = (gl_GlobalInvocationID.z * (gl_NumWorkGroups.y * 3u) + gl_GlobalInvocationID.y) * (gl_NumWorkGroups.x * 2u) + gl_GlobalInvocationID.x;
  uint group = (gl_WorkGroupID.z * gl_NumWorkGroups.y + gl_WorkGroupID.y) * gl_NumWorkGroups.x + gl_WorkGroupID.x;
  out_1.data = uvec2(invocation, group);
}
