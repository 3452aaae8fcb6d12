RWByteAddressBuffer v : register(u0, space0);
RWByteAddressBuffer u : register(u1, space0);

[numthreads(1, 1, 1)]
void main() {
  uint2 _1 = v.Load2(0u);
  v.Store2(0u, asuint(min(max(max(asint(_1), asint(0u - _1)), int2(sign(asint(v.Load2(0u))))), asint(v.Load2(0u)).yx)) + asuint(min(asint(v.Load2(0u)), asint(v.Load2(0u)).yx)));
  u.Store(0u, max(u.Load(0u), clamp(u.Load(0u), 2u, 9u)));
}
