typedef uint Array[2];

RWByteAddressBuffer o : register(u0, space0);

Array pair() {
  uint _1[2] = {o.Load(4u), 2u};
  return _1;
}

[numthreads(1, 1, 1)]
void main() {
  uint big[2000];
  for (uint i = 0u; i < 2000u; i++) {
    big[i] = 0u;
  }
  big[min(o.Load(0u), 1999u)] = pair()[0];
  o.Store(0u, big[7]);
}
