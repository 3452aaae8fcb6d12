RWByteAddressBuffer v : register(u0, space0);

uint dot_4xu8(uint a, uint b) {
  return dot(((uint4)a << uint4(24u, 16u, 8u, 0u)) >> 24u, ((uint4)b << uint4(24u, 16u, 8u, 0u)) >> 24u);
}

int dot_4xi8(uint a, uint b) {
  return dot(int4((uint4)a << uint4(24u, 16u, 8u, 0u)) >> 24u, int4((uint4)b << uint4(24u, 16u, 8u, 0u)) >> 24u);
}

[numthreads(1, 1, 1)]
void main() {
  v.Store2(0u, uint2(dot_4xu8(v.Load(0u), v.Load(4u)), uint(dot_4xi8(v.Load(0u), v.Load(4u)))));
}
