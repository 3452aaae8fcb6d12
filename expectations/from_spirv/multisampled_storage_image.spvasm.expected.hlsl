RWTexture2DMS<unorm float4> picture : register(u0, space0);

uint2 texture_size(RWTexture2DMS<unorm float4> image) {
  uint3 info;
  image.GetDimensions(info.x, info.y, info.z);
  return info.xy;
}

struct Inputs {
  uint3 global_invocation_id : SV_DispatchThreadID;
};

[numthreads(1, 1, 1)]
void main(Inputs input) {
  uint3 global_invocation_id = input.global_invocation_id;
  int3 at = asint(global_invocation_id);
  picture.sample[uint(at.z)][uint2(at.xy)] = picture.sample[0u][min(uint2(at.xy), texture_size(picture) - 1u)];
}
