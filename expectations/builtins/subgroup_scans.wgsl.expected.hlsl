RWByteAddressBuffer v : register(u0, space0);

[numthreads(8, 1, 1)]
void main() {
  float _1 = asfloat(v.Load(4u));
  float _2 = asfloat(v.Load(12u));
  v.Store4(0u, asuint(float4(WavePrefixSum(asfloat(v.Load(0u))), WavePrefixSum(_1) + _1, WavePrefixProduct(asfloat(v.Load(8u))), WavePrefixProduct(_2) * _2)));
}
