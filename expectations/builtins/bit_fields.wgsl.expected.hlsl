RWByteAddressBuffer v : register(u0, space0);

uint insert_bits(uint a, uint b, uint c, uint d) {
  uint _1 = c & 31u;
  uint _2 = d == 0u ? 0u : ((4294967295u >> ((32u - d) & 31u)) << _1);
  return (a & ~_2) | ((b << _1) & _2);
}

[numthreads(1, 1, 1)]
void main() {
  uint _1 = min(v.Load(4u), 32u);
  v.Store(0u, insert_bits(v.Load(0u), 5u, _1, min(v.Load(8u), 32u - _1)) + uint((int(v.Load(0u)) << 20u) >> 24u));
}
