RWByteAddressBuffer v : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  v.Store2(0u, (0u - v.Load2(0u)) * asuint(asint(v.Load2(0u)).yx) + (v.Load2(0u) - 1u));
}
