#version 310 es
#extension GL_EXT_texture_cube_map_array : require
#extension GL_OES_texture_storage_multisample_2d_array : require
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std140) uniform internal_values_block {
  uvec4 data[1];
} internal_values;
layout(binding = 0) uniform highp sampler2DArray ramps;
layout(binding = 1) uniform highp sampler2DMSArray views;
layout(binding = 0, rgba8) uniform writeonly highp imageCubeArray probes;

void main() {
  uvec3 global_invocation_id = gl_GlobalInvocationID;
  ivec3 at = ivec3(global_invocation_id);
  uint _1 = min(1u, internal_values.data[0].x - 1u);
  imageStore(probes, at, texelFetch(ramps, ivec3(int(min(uint(at.x), max(uint(textureSize(ramps, 0).x) >> _1, 1u) - 1u)), 0, int(min(uint(at.z), uint(textureSize(ramps, 0).z) - 1u))), int(_1)) + texelFetch(views, ivec3(ivec2(min(uvec2(at.xy), uvec2(textureSize(views).xy) - uvec2(1u))), int(min(uint(at.z), uint(textureSize(views).z) - 1u))), int(min(2u, internal_values.data[0].y - 1u))));
}
