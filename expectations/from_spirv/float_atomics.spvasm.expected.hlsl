struct atomic_compare_exchange_result_u32 {
  uint old_value;
  bool exchanged;
};

RWByteAddressBuffer Totals_2 : register(u0, space0);
groupshared uint partial;

struct Inputs {
  uint local_invocation_index : SV_GroupIndex;
};

[numthreads(1, 1, 1)]
void main(Inputs input) {
  uint old_value;
  InterlockedExchange(partial, 0u, old_value);
  GroupMemoryBarrierWithGroupSync();
  uint old_value_1;
  InterlockedOr(partial, 0u, old_value_1);
  uint seen = old_value_1;
  while (true) {
    uint _1 = seen;
    uint old_value_2;
    InterlockedCompareExchange(partial, _1, asuint(asfloat(_1) + 1.0f), old_value_2);
    uint _2 = old_value_2;
    atomic_compare_exchange_result_u32 _3 = {_2, _2 == _1};
    if (_3.exchanged) {
      break;
    }
    seen = _3.old_value;
  }
  float _4 = asfloat(seen);
  uint old_value_3;
  Totals_2.InterlockedOr(0u, 0u, old_value_3);
  uint seen_1 = old_value_3;
  while (true) {
    uint _5 = seen_1;
    uint old_value_4;
    Totals_2.InterlockedCompareExchange(0u, _5, asuint(asfloat(_5) + _4), old_value_4);
    uint _6 = old_value_4;
    atomic_compare_exchange_result_u32 _7 = {_6, _6 == _5};
    if (_7.exchanged) {
      break;
    }
    seen_1 = _7.old_value;
  }
}
