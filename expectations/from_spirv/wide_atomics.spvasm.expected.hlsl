RWByteAddressBuffer Depths_1 : register(u0, space0);
RWTexture2D<uint64_t> visibility : register(u1, space0);

uint2 texture_size(RWTexture2D<uint64_t> image) {
  uint2 info;
  image.GetDimensions(info.x, info.y);
  return info;
}

struct Inputs {
  uint3 global_invocation_id : SV_DispatchThreadID;
};

[numthreads(1, 1, 1)]
void main(Inputs input) {
  uint3 global_invocation_id = input.global_invocation_id;
  int2 _1 = asint(global_invocation_id).xy;
  uint64_t _2;
  if (all(uint2(_1) < texture_size(visibility))) {
    uint64_t old_value;
    InterlockedMax(visibility[uint2(_1)], 5ull, old_value);
    _2 = old_value;
  } else {
    _2 = 0ull;
  }
  uint64_t old_value;
  Depths_1.InterlockedMin64(0u, _2, old_value);
}
