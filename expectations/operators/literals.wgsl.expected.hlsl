static const float constant[5] = {0.1f, -0.0f, 3.4028234663852886e+38f, 1e-45f, 1.6777216e+07f};
RWByteAddressBuffer floats : register(u0, space0);
RWByteAddressBuffer ints : register(u1, space0);

void store_floats_array(uint offset, float value[5]) {
  for (uint i = 0u; i < 5u; i++) {
    uint _1 = i;
    floats.Store(offset + _1 * 4u, asuint(value[_1]));
  }
}

[numthreads(1, 1, 1)]
void main() {
  store_floats_array(0u, constant);
  ints.Store2(0u, uint2(2147483648u, 2147483647u));
}
