#version 460
#extension GL_EXT_samplerless_texture_functions : require
layout(constant_id = 7) const uint lanes = 64u;
layout(constant_id = 0) const float gain = 0.5;
const uint computed = lanes * 2u;
layout(local_size_x = 64, local_size_x_id = 7, local_size_y = 1, local_size_z = 1) in;

layout(set = 1, binding = 0) uniform texture2D depths;
layout(set = 1, binding = 1) uniform samplerShadow less;
layout(set = 2, binding = 0, std430) buffer result_block {
  float data;
} result;
layout(push_constant, std430) uniform uv_block {
  vec2 data;
} uv;
shared float tile[computed];

void main() {
  uint i = gl_LocalInvocationIndex;
  for (uint i_1 = i; i_1 < computed; i_1 += lanes) {
    tile[i_1] = 0.0;
  }
  barrier();
  tile[min(i, computed - 1u)] = textureLod(sampler2DShadow(depths, less), vec3(uv.data, gain * 2.0), 0.0);
  barrier();
  result.data = tile[min(uvec2(textureSize(depths, 0)).x, computed - 1u)];
}
