RWByteAddressBuffer o : register(u0, space0);

int extract_bits(int a, uint b, uint c) {
  uint _1 = 32u - c;
  return c == 0u ? 0 : ((a << ((_1 - b) & 31u)) >> (_1 & 31u));
}

[numthreads(1, 1, 1)]
void main() {
  int x = asint(o.Load(0u));
  o.Store(4u, asuint(x) - 768u * asuint(x / 768));
  o.Store(8u, asuint(extract_bits(x, 4u, min(uint(asint(o.Load(8u))), 28u))));
  o.Store(12u, asuint(int(uint(clamp(asfloat(x), 0.0f, 4.294967e+09f)))));
}
