RWByteAddressBuffer word : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  uint2 _1 = f32tof16(f16tof32((uint2)word.Load(0u) >> uint2(0u, 16u)).yx);
  word.Store(0u, _1.x | (_1.y << 16u));
}
