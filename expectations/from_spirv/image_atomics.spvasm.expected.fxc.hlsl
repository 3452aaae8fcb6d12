struct atomic_compare_exchange_result_u32 {
  uint old_value;
  bool exchanged;
};

RWTexture2D<uint> counts : register(u0, space0);

uint2 texture_size(RWTexture2D<uint> image) {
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
  int2 at = asint(global_invocation_id).xy;
  uint _1;
  if (all(uint2(at) < texture_size(counts))) {
    uint old_value;
    InterlockedAdd(counts[uint2(at)], 1u, old_value);
    _1 = old_value;
  } else {
    _1 = 0u;
  }
  uint old_value = 0u;
  uint2 loop_budget = (uint2)4294967295u;
  [fastopt] while (true) {
    uint2 _2 = loop_budget;
    bool2 _3 = _2 == (uint2)0;
    if (all(_3)) {
      break;
    }
    loop_budget = _2 - uint2(1u, uint(_3.x));
    uint old_value_1;
    InterlockedCompareExchange(counts[(uint2)0], _1, 7u, old_value_1);
    uint _4 = old_value_1;
    atomic_compare_exchange_result_u32 _5 = {_4, _4 == _1};
    uint _6 = _5.old_value;
    old_value = _6;
    if (_5.exchanged || _6 != _1) {
      break;
    }
  }
}
