globallycoherent RWByteAddressBuffer Data_1 : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  Data_1.Store(4u, 1u);
  DeviceMemoryBarrier();
  uint old_value;
  Data_1.InterlockedExchange(0u, 1u, old_value);
}
