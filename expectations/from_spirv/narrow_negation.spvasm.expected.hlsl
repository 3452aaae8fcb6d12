RWByteAddressBuffer x : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  int _1 = (asint(x.Load(0u)) << 16u) >> 16u;
  x.Store(0u, asuint((asint(0u - asuint(_1)) << 16u) >> 16u) + asuint((asint(0u - asuint(_1)) << 16u) >> 16u) + asuint((asint(asuint(_1) * 4294967295u) << 16u) >> 16u));
}
