#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, rgba8) uniform readonly highp image2D source;
layout(binding = 1, rgba16f) uniform writeonly highp image3D result;
layout(binding = 2, r32f) uniform highp image2DArray sums;

void main() {
  uvec3 id = gl_GlobalInvocationID;
  imageStore(result, ivec3(id), imageLoad(source, ivec2(min(id.xy, uvec2(imageSize(source)) - uvec2(1u)))));
  imageStore(sums, ivec3(ivec2(id.xy), int(id.z)), imageLoad(sums, ivec3(ivec2(min(id.xy, uvec2(imageSize(sums).xy) - uvec2(1u))), int(min(id.z, uint(imageSize(sums).z) - 1u)))) + 1.0);
}
