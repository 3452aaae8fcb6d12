RWByteAddressBuffer v : register(u0, space0);

[numthreads(8, 1, 1)]
void main() {
  v.Store4(0u, uint4(WaveActiveSum(v.Load(0u)), WaveActiveProduct(v.Load(4u)), WaveActiveMin(v.Load(8u)), WaveActiveMax(v.Load(12u))));
  v.Store(0u, WaveActiveBitAnd(v.Load(0u)) + WaveActiveBitOr(v.Load(4u)) + uint(asint(WaveActiveBitXor(asuint(int(v.Load(8u)))))));
}
