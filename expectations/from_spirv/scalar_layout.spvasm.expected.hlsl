RWByteAddressBuffer Data_1 : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  float3 _1 = float3(asfloat(Data_1.Load(4u)), asfloat(Data_1.Load(8u)), asfloat(Data_1.Load(12u))) * asfloat(Data_1.Load(0u));
  Data_1.Store(28u, asuint(_1.x));
  Data_1.Store(32u, asuint(_1.y));
  Data_1.Store(36u, asuint(_1.z));
}
