RWByteAddressBuffer m : register(u0, space0);

float3x3 load_m_matrix(uint offset) {
  return float3x3(asfloat(m.Load3(offset)), asfloat(m.Load3(offset + 16u)), asfloat(m.Load3(offset + 32u)));
}

[numthreads(1, 1, 1)]
void main() {
  float3x3 _1 = transpose(load_m_matrix(0u)) * determinant(load_m_matrix(0u));
  m.Store3(0u, asuint(_1[0]));
  m.Store3(16u, asuint(_1[1]));
  m.Store3(32u, asuint(_1[2]));
}
