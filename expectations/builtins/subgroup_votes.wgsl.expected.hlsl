RWByteAddressBuffer v : register(u0, space0);

[numthreads(8, 1, 1)]
void main() {
  bool first = WaveIsFirstLane();
  uint4 mask = WaveActiveBallot(first);
  bool every = WaveActiveAllTrue(v.Load(0u) > 0u);
  if (every != WaveActiveAnyTrue(v.Load(4u) > 0u)) {
    v.Store4(0u, mask);
  }
}
