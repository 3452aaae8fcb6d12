#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer v_block {
  uvec4 data;
} v;

uint pack_4xi8(ivec4 a) {
  uvec4 _1 = (uvec4(a) & uvec4(255u)) << uvec4(0u, 8u, 16u, 24u);
  return _1.x | _1.y | _1.z | _1.w;
}

uint pack_4xu8(uvec4 a) {
  uvec4 _1 = (a & uvec4(255u)) << uvec4(0u, 8u, 16u, 24u);
  return _1.x | _1.y | _1.z | _1.w;
}

uint pack_4xi8_clamp(ivec4 a) {
  uvec4 _1 = (uvec4(clamp(a, ivec4(-128), ivec4(127))) & uvec4(255u)) << uvec4(0u, 8u, 16u, 24u);
  return _1.x | _1.y | _1.z | _1.w;
}

uint pack_4xu8_clamp(uvec4 a) {
  uvec4 _1 = (min(a, uvec4(255u)) & uvec4(255u)) << uvec4(0u, 8u, 16u, 24u);
  return _1.x | _1.y | _1.z | _1.w;
}

void main() {
  ivec4 i = ivec4(uvec4(v.data.x) << uvec4(24u, 16u, 8u, 0u)) >> uvec4(24u);
  uvec4 u = (uvec4(v.data.y) << uvec4(24u, 16u, 8u, 0u)) >> uvec4(24u);
  v.data = uvec4(pack_4xi8(i), pack_4xu8(u), pack_4xi8_clamp(i * 2), pack_4xu8_clamp(u * 2u));
}
