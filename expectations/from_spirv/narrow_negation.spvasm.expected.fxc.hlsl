RWByteAddressBuffer x : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  int _1 = (asint(x.Load(0u)) << 16u) >> 16u;
  x.Store(0u, asuint(((-_1 << 16u) >> 16u) + (((0 - _1) << 16u) >> 16u) + (((_1 * -1) << 16u) >> 16u)));
}
