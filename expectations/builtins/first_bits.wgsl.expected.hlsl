RWByteAddressBuffer i : register(u0, space0);
RWByteAddressBuffer u : register(u1, space0);

[numthreads(1, 1, 1)]
void main() {
  i.Store(0u, asuint(int(firstbithigh(asint(i.Load(0u))))) + firstbitlow(i.Load(0u)));
  u.Store(0u, uint(firstbithigh(u.Load(0u))) + firstbitlow(u.Load(0u)));
}
