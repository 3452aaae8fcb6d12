#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer v_block {
  uvec4 data;
} v;

vec4 unpack_4x8_unorm(uint a) {
  return vec4((uvec4(a) << uvec4(24u, 16u, 8u, 0u)) >> uvec4(24u)) / vec4(255.0);
}

uint pack_4x8_snorm(vec4 a) {
  uvec4 _1 = (uvec4(ivec4(floor(clamp(a, vec4(-1.0), vec4(1.0)) * vec4(127.0) + vec4(0.5)))) & uvec4(255u)) << uvec4(0u, 8u, 16u, 24u);
  return _1.x | _1.y | _1.z | _1.w;
}

vec4 unpack_4x8_snorm(uint a) {
  return max(vec4(ivec4(uvec4(a) << uvec4(24u, 16u, 8u, 0u)) >> uvec4(24u)) / vec4(127.0), vec4(-1.0));
}

uint pack_4x8_unorm(vec4 a) {
  uvec4 _1 = (uvec4(floor(clamp(a, vec4(0.0), vec4(1.0)) * vec4(255.0) + vec4(0.5))) & uvec4(255u)) << uvec4(0u, 8u, 16u, 24u);
  return _1.x | _1.y | _1.z | _1.w;
}

void main() {
  v.data = uvec4(pack_4x8_snorm(unpack_4x8_unorm(v.data.x)), pack_4x8_unorm(unpack_4x8_snorm(v.data.y)), packSnorm2x16(unpackUnorm2x16(v.data.z)), packUnorm2x16(unpackSnorm2x16(v.data.w)));
}
