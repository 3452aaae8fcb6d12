RWTexture2D<int4> picture : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  picture[(uint2)1u] = picture[(uint2)0];
}
