RWTexture2D<unorm float4> screen : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  screen[(uint2)0] = float4(1.0f, 0.5f, 0.0f, 1.0f);
}
