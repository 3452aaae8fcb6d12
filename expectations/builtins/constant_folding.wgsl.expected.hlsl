static const float4 constant[3] = {float4(0.47942555f, 1.316958f, 2.3561945f, 0.15625f), float4(5.0f, 2.1474836e+09f, 48.0f, 2.155905e+09f), float4(3.0f, 7.0f, 0.75f, 2.0f)};
RWByteAddressBuffer out_1 : register(u0, space0);

void store_out_array(uint offset, float4 value[3]) {
  for (uint i = 0u; i < 3u; i++) {
    uint _1 = i;
    out_1.Store4(offset + _1 * 16u, asuint(value[_1]));
  }
}

[numthreads(1, 1, 1)]
void main() {
  store_out_array(0u, constant);
}
