RWByteAddressBuffer v : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  v.Store2(0u, asuint(int2(bool2(float2(uint2(asint(v.Load2(0u)))))) + int(bool(asint(v.Load(0u))))));
}
