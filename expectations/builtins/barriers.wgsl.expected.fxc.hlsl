RWByteAddressBuffer word : register(u0, space0);
RWTexture2D<uint> picture : register(u1, space0);

[numthreads(8, 1, 1)]
void main() {
  uint4 _1 = (uint4)word.Load(0u);
  [loop] while (true) {
    picture[(uint2)0] = _1.x;
    break;
  }
  DeviceMemoryBarrierWithGroupSync();
  GroupMemoryBarrierWithGroupSync();
  uint _2 = uint4(picture[(uint2)0], 0u, 0u, 1u).x;
  [loop] while (true) {
    word.Store(0u, _2);
    break;
  }
}
