RWTexture2D<unorm float4> picture : register(u0, space0);

uint2 texture_size(RWTexture2D<unorm float4> image) {
  uint2 info;
  image.GetDimensions(info.x, info.y);
  return info;
}

[numthreads(1, 1, 1)]
void main() {
  picture[uint2(asint(texture_size(picture) - 1u))] = (float4)1.0f;
}
