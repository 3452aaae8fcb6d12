RWByteAddressBuffer v : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  v.Store(0u, asuint(dot(asint(v.Load3(0u)), asint(v.Load3(0u)).zyx)));
}
