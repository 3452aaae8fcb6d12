RWTexture2DArray<unorm float4> probes : register(u2, space0);
Texture1DArray<float4> ramps : register(t0, space0);
Texture2DMSArray<float4> views : register(t1, space0);

uint texture_levels(Texture1DArray<float4> image) {
  uint3 info;
  image.GetDimensions(0u, info.x, info.y, info.z);
  return info.z;
}

uint texture_size(Texture1DArray<float4> image) {
  uint2 info;
  image.GetDimensions(info.x, info.y);
  return info.x;
}

uint texture_layers(Texture1DArray<float4> image) {
  uint2 info;
  image.GetDimensions(info.x, info.y);
  return info.y;
}

uint2 texture_size_1(Texture2DMSArray<float4> image) {
  uint4 info;
  image.GetDimensions(info.x, info.y, info.z, info.w);
  return info.xy;
}

uint texture_layers_1(Texture2DMSArray<float4> image) {
  uint4 info;
  image.GetDimensions(info.x, info.y, info.z, info.w);
  return info.z;
}

uint texture_samples(Texture2DMSArray<float4> image) {
  uint4 info;
  image.GetDimensions(info.x, info.y, info.z, info.w);
  return info.w;
}

struct Inputs {
  uint3 global_invocation_id : SV_DispatchThreadID;
};

[numthreads(1, 1, 1)]
void main(Inputs input) {
  uint3 global_invocation_id = input.global_invocation_id;
  int3 at = asint(global_invocation_id);
  uint _1 = min(1u, texture_levels(ramps) - 1u);
  uint _2 = min(uint(at.x), max(texture_size(ramps) >> _1, 1u) - 1u);
  float4 _3 = ramps.Load(int3(int(_2), int(min(uint(at.z), texture_layers(ramps) - 1u)), int(_1)));
  uint2 _4 = min(uint2(at.xy), texture_size_1(views) - 1u);
  uint _5 = min(uint(at.z), texture_layers_1(views) - 1u);
  probes[uint3(uint2(at.xy), uint(at.z))] = _3 + views.Load(int3(int2(_4), int(_5)), int(min(2u, texture_samples(views) - 1u)));
}
