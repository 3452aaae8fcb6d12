RWByteAddressBuffer v : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  v.Store2(0u, uint2(v.Load(0u) << (v.Load(4u) & 31u), uint(int(v.Load(0u)) >> (v.Load(4u) & 7u))));
}
