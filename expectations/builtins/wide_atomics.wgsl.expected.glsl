#version 460
#extension GL_ARB_gpu_shader_int64 : require
#ifdef GL_NV_shader_atomic_int64
#extension GL_NV_shader_atomic_int64 : require
#else
#extension GL_EXT_shader_atomic_int64 : require
#endif
layout(local_size_x = 4, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer depths_block {
  uint64_t data[4];
} depths;

void main() {
  uint i = gl_LocalInvocationIndex;
  atomicMax(depths.data[i], packUint2x32(uvec2(i, 7u)));
  atomicMin(depths.data[0], packUint2x32(uvec2(1u, i)));
}
