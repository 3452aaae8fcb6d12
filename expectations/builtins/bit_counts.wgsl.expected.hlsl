RWByteAddressBuffer v : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  v.Store2(0u, countbits(v.Load2(0u)) + (31u - uint2(firstbithigh(v.Load2(0u)))) + min(firstbitlow(v.Load2(0u)), (uint2)32u) + reversebits(v.Load2(0u)));
}
