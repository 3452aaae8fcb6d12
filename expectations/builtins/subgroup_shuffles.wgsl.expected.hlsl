RWByteAddressBuffer v : register(u0, space0);

[numthreads(8, 1, 1)]
void main() {
  v.Store4(0u, asuint(int4(WaveReadLaneAt(asint(v.Load(0u)), asint(v.Load(4u)) & 127), WaveReadLaneAt(asint(v.Load(4u)), WaveGetLaneIndex() - 1u), WaveReadLaneAt(asint(v.Load(8u)), WaveGetLaneIndex() + 2u), WaveReadLaneAt(asint(v.Load(12u)), WaveGetLaneIndex() ^ 3u))));
  v.Store(0u, asuint(WaveReadLaneAt(asint(v.Load(0u)), int(1))) + asuint(WaveReadLaneFirst(asint(v.Load(4u)))));
}
