RWByteAddressBuffer o : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  for (int i = 0; i < 4; i++) {
    int _1 = i;
    o.Store(asuint(_1) * 4u, asuint(asint(o.Load(asuint(_1) * 4u)) + 1));
  }
  int i_1 = asint(o.Load(0u));
  o.Store(4u, asuint(i_1));
}
