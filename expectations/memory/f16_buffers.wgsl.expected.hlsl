struct Halves {
  float16_t a;
  float16_t3 b;
  float16_t2x2 c;
};

cbuffer source_cbuffer : register(b0, space0) {
  uint4 source[2];
};
RWByteAddressBuffer result : register(u1, space0);

Halves load_Halves(uint row) {
  Halves _1 = {asfloat16(uint16_t2((uint2)source[row].x >> uint2(0u, 16u))).x, float16_t3(asfloat16(uint16_t2((uint2)source[row].z >> uint2(0u, 16u))).x, asfloat16(uint16_t2((uint2)source[row].z >> uint2(0u, 16u))).y, asfloat16(uint16_t2((uint2)source[row].w >> uint2(0u, 16u))).x), float16_t2x2(float16_t2(asfloat16(uint16_t2((uint2)source[row + 1u].x >> uint2(0u, 16u))).x, asfloat16(uint16_t2((uint2)source[row + 1u].x >> uint2(0u, 16u))).y), float16_t2(asfloat16(uint16_t2((uint2)source[row + 1u].y >> uint2(0u, 16u))).x, asfloat16(uint16_t2((uint2)source[row + 1u].y >> uint2(0u, 16u))).y))};
  return _1;
}

void store_result_matrix(uint offset, float16_t2x2 value) {
  result.Store<float16_t2>(offset, value[0]);
  result.Store<float16_t2>(offset + 4u, value[1]);
}

[numthreads(1, 1, 1)]
void main() {
  Halves _1 = load_Halves(0u);
  result.Store<float16_t>(0u, _1.a);
  result.Store<float16_t3>(8u, _1.b);
  store_result_matrix(16u, _1.c);
}
