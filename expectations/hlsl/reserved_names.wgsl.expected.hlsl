RWTexture2D<unorm float4> texture_1 : register(u2, space1);
ByteAddressBuffer linear_1 : register(t0, space0);

[numthreads(1, 1, 1)]
void main() {
  texture_1[(uint2)0] = asfloat(linear_1.Load4(0u));
}
