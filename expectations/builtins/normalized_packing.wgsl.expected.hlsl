RWByteAddressBuffer v : register(u0, space0);

float4 unpack_4x8_unorm(uint a) {
  return float4(((uint4)a << uint4(24u, 16u, 8u, 0u)) >> 24u) / 255.0f;
}

uint pack_4x8_snorm(float4 a) {
  uint4 _1 = (uint4(int4(floor(clamp(a, (float4)(-1.0f), (float4)1.0f) * 127.0f + 0.5f))) & 255u) << uint4(0u, 8u, 16u, 24u);
  return _1.x | _1.y | _1.z | _1.w;
}

float4 unpack_4x8_snorm(uint a) {
  return max(float4(int4((uint4)a << uint4(24u, 16u, 8u, 0u)) >> 24u) / 127.0f, (float4)(-1.0f));
}

uint pack_4x8_unorm(float4 a) {
  uint4 _1 = (uint4(floor(clamp(a, (float4)0, (float4)1.0f) * 255.0f + 0.5f)) & 255u) << uint4(0u, 8u, 16u, 24u);
  return _1.x | _1.y | _1.z | _1.w;
}

float2 unpack_2x16_unorm(uint a) {
  return float2(((uint2)a << uint2(16u, 0u)) >> 16u) / 65535.0f;
}

uint pack_2x16_snorm(float2 a) {
  uint2 _1 = (uint2(int2(floor(clamp(a, (float2)(-1.0f), (float2)1.0f) * 32767.0f + 0.5f))) & 65535u) << uint2(0u, 16u);
  return _1.x | _1.y;
}

float2 unpack_2x16_snorm(uint a) {
  return max(float2(int2((uint2)a << uint2(16u, 0u)) >> 16u) / 32767.0f, (float2)(-1.0f));
}

uint pack_2x16_unorm(float2 a) {
  uint2 _1 = (uint2(floor(clamp(a, (float2)0, (float2)1.0f) * 65535.0f + 0.5f)) & 65535u) << uint2(0u, 16u);
  return _1.x | _1.y;
}

[numthreads(1, 1, 1)]
void main() {
  v.Store4(0u, uint4(pack_4x8_snorm(unpack_4x8_unorm(v.Load(0u))), pack_4x8_unorm(unpack_4x8_snorm(v.Load(4u))), pack_2x16_snorm(unpack_2x16_unorm(v.Load(8u))), pack_2x16_unorm(unpack_2x16_snorm(v.Load(12u)))));
}
