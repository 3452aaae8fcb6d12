RWByteAddressBuffer v : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  v.Store2(0u, uint2(dot4add_u8packed(v.Load(0u), v.Load(4u), 0u), uint(dot4add_i8packed(v.Load(0u), v.Load(4u), int(0)))));
}
