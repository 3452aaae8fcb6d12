#version 310 es
#extension GL_EXT_shader_image_load_formatted : require
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0) uniform writeonly highp image2D picture;

void main() {
  uvec3 global_invocation_id = gl_GlobalInvocationID;
  imageStore(picture, ivec3(global_invocation_id).xy, vec4(1.0));
}
