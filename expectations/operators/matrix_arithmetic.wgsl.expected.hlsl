RWByteAddressBuffer m : register(u0, space0);
RWByteAddressBuffer v : register(u1, space0);

float2x4 load_m_matrix(uint offset) {
  return float2x4(asfloat(m.Load4(offset)), asfloat(m.Load4(offset + 16u)));
}

void store_m_matrix(uint offset, float2x4 value) {
  m.Store4(offset, asuint(value[0]));
  m.Store4(offset + 16u, asuint(value[1]));
}

[numthreads(1, 1, 1)]
void main() {
  v.Store4(0u, asuint(mul(mul(load_m_matrix(0u), asfloat(v.Load4(0u))), load_m_matrix(0u))));
  store_m_matrix(0u, mul(float2x2(asfloat(v.Load4(0u)).xy, asfloat(v.Load4(0u)).zw), load_m_matrix(0u) + load_m_matrix(0u) - 2.0f * load_m_matrix(0u)));
}
