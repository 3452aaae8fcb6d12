struct atomic_compare_exchange_result_u32 {
  uint old_value;
  bool exchanged;
};

RWByteAddressBuffer totals : register(u0, space0);
RWTexture2DArray<uint64_t> depths : register(u1, space0);

uint2 texture_size(RWTexture2DArray<uint64_t> image) {
  uint3 info;
  image.GetDimensions(info.x, info.y, info.z);
  return info.xy;
}

uint texture_layers(RWTexture2DArray<uint64_t> image) {
  uint3 info;
  image.GetDimensions(info.x, info.y, info.z);
  return info.z;
}

struct Inputs {
  uint3 global_invocation_id : SV_DispatchThreadID;
};

[numthreads(8, 1, 1)]
void main(Inputs input) {
  uint3 id = input.global_invocation_id;
  uint old_value;
  totals.InterlockedOr(0u, 0u, old_value);
  uint seen = old_value;
  while (true) {
    uint _1 = seen;
    uint old_value_1;
    totals.InterlockedCompareExchange(0u, _1, asuint(asfloat(_1) + -0.5f), old_value_1);
    uint _2 = old_value_1;
    atomic_compare_exchange_result_u32 _3 = {_2, _2 == _1};
    if (_3.exchanged) {
      break;
    }
    seen = _3.old_value;
  }
  uint2 _4 = id.xy;
  uint64_t _5 = uint64_t(id.z) << 32u;
  bool _6 = all(_4 < texture_size(depths));
  bool _7 = uint(1) < texture_layers(depths);
  uint64_t _8;
  if (_7 && _6) {
    uint64_t old_value_2;
    InterlockedMax(depths[uint3(_4, 1u)], _5, old_value_2);
    _8 = old_value_2;
  } else {
    _8 = 0ull;
  }
  uint64_t _9 = uint64_t4(depths[uint3(min(id.xy, texture_size(depths) - 1u), 0u)], 0ull, 0ull, 1ull).x | 9223372036854775808ull;
  uint64_t old_value_3;
  totals.InterlockedMin64(8u, _9, old_value_3);
}
