#version 310 es
#extension GL_EXT_texture_buffer : require
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0) uniform highp samplerBuffer weights;
layout(binding = 0, r32f) uniform writeonly highp imageBuffer sums;

void main() {
  uvec3 global_invocation_id = gl_GlobalInvocationID;
  int i = int(global_invocation_id.x);
  imageStore(sums, i, texelFetch(weights, int(min(uint(i), uint(textureSize(weights)) - 1u))) * float(int(uint(textureSize(weights)))));
}
