Texture2D<float4> source : register(t0, space0);
RWTexture3D<float4> result : register(u1, space0);
RWTexture2DArray<float> sums : register(u2, space0);

uint2 texture_size(Texture2D<float4> image) {
  uint2 info;
  image.GetDimensions(info.x, info.y);
  return info;
}

uint2 texture_size_1(RWTexture2DArray<float> image) {
  uint3 info;
  image.GetDimensions(info.x, info.y, info.z);
  return info.xy;
}

uint texture_layers(RWTexture2DArray<float> image) {
  uint3 info;
  image.GetDimensions(info.x, info.y, info.z);
  return info.z;
}

struct Inputs {
  uint3 global_invocation_id : SV_DispatchThreadID;
};

[numthreads(1, 1, 1)]
void main(Inputs input) {
  uint3 id = input.global_invocation_id;
  result[id] = source[min(id.xy, texture_size(source) - 1u)];
  uint2 _1 = min(id.xy, texture_size_1(sums) - 1u);
  sums[uint3(id.xy, id.z)] = (float4(sums[uint3(_1, min(id.z, texture_layers(sums) - 1u))], 0.0f, 0.0f, 1.0f) + 1.0f).x;
}
