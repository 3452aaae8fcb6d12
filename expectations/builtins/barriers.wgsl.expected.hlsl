RWByteAddressBuffer word : register(u0, space0);
RWTexture2D<uint> picture : register(u1, space0);

[numthreads(8, 1, 1)]
void main() {
  picture[(uint2)0] = ((uint4)word.Load(0u)).x;
  DeviceMemoryBarrierWithGroupSync();
  GroupMemoryBarrierWithGroupSync();
  word.Store(0u, uint4(picture[(uint2)0], 0u, 0u, 1u).x);
}
