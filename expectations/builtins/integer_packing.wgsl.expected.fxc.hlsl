RWByteAddressBuffer v : register(u0, space0);

uint pack_4xi8(int4 a) {
  uint4 _1 = (uint4(a) & 255u) << uint4(0u, 8u, 16u, 24u);
  return _1.x | _1.y | _1.z | _1.w;
}

uint pack_4xu8(uint4 a) {
  uint4 _1 = (a & 255u) << uint4(0u, 8u, 16u, 24u);
  return _1.x | _1.y | _1.z | _1.w;
}

uint pack_4xi8_clamp(int4 a) {
  uint4 _1 = (uint4(clamp(a, (int4)(-128), (int4)127)) & 255u) << uint4(0u, 8u, 16u, 24u);
  return _1.x | _1.y | _1.z | _1.w;
}

uint pack_4xu8_clamp(uint4 a) {
  uint4 _1 = (min(a, (uint4)255u) & 255u) << uint4(0u, 8u, 16u, 24u);
  return _1.x | _1.y | _1.z | _1.w;
}

[numthreads(1, 1, 1)]
void main() {
  int4 i = int4((uint4)v.Load(0u) << uint4(24u, 16u, 8u, 0u)) >> 24u;
  uint4 u = ((uint4)v.Load(4u) << uint4(24u, 16u, 8u, 0u)) >> 24u;
  v.Store4(0u, uint4(pack_4xi8(i), pack_4xu8(u), pack_4xi8_clamp(i * 2), pack_4xu8_clamp(u * 2u)));
}
