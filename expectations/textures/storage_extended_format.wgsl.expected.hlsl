RWTexture1D<float4> line_1 : register(u0, space0);

uint texture_size(RWTexture1D<float4> image) {
  uint info;
  image.GetDimensions(info);
  return info;
}

[numthreads(1, 1, 1)]
void main() {
  line_1[texture_size(line_1) - 1u] = (float4)1.0f;
}
