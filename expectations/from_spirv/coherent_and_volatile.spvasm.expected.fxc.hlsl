globallycoherent RWByteAddressBuffer Chain_1 : register(u0, space0);
globallycoherent RWByteAddressBuffer Flag_1 : register(u1, space0);

[numthreads(1, 1, 1)]
void main() {
  int _1 = asint(Chain_1.Load(0u));
  DeviceMemoryBarrier();
  int _2 = asint(Flag_1.Load(0u));
  Chain_1.Store(4u, asuint(_1 + _2));
}
