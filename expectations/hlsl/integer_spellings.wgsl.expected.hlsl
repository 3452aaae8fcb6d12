RWByteAddressBuffer o : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  int x = asint(o.Load(0u));
  o.Store(4u, 0u - asuint(x));
  o.Store(8u, asuint(x) * asuint(x) + 1u);
  o.Store(12u, asuint(int(1) << uint(x)));
  o.Store(16u, asuint(x > 0 ? int(2) : 1));
}
