#version 310 es
#extension GL_KHR_shader_subgroup_basic : require
#extension GL_KHR_shader_subgroup_ballot : require
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer Data_1_block {
  uint x;
} Data_1;

uint integer_dot(uvec4 a, uvec4 b) {
  uvec4 _1 = a * b;
  return _1.x + _1.y + _1.z + _1.w;
}

void main() {
  uint _1 = gl_SubgroupInvocationID;
  uint subgroup_invocation_id = _1;
  uvec4 _2 = max(uvec4(subgroup_invocation_id), uvec4(0u, 32u, 64u, 96u)) - uvec4(0u, 32u, 64u, 96u);
  ivec4 _3 = bitCount(subgroupBallot(Data_1.x > 0u) & mix((uvec4(1u) << (_2 & uvec4(31u))) - uvec4(1u), uvec4(4294967295u), greaterThanEqual(_2, uvec4(32u))));
  Data_1.x = integer_dot(uvec4(_3), uvec4(1u));
}
