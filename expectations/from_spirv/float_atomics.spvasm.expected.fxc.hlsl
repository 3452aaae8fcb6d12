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
    uint _2 = asuint(asfloat(_1) + 1.0f);
    uint old_value_2;
    InterlockedCompareExchange(partial, _1, max(_2, _2), old_value_2);
    uint _3 = old_value_2;
    atomic_compare_exchange_result_u32 _4 = {_3, _3 == _1};
    if (_4.exchanged) {
      break;
    }
    seen = _4.old_value;
  }
  float _5 = asfloat(seen);
  uint old_value_3;
  Totals_2.InterlockedOr(0u, 0u, old_value_3);
  uint seen_1 = old_value_3;
  while (true) {
    uint _6 = seen_1;
    uint _7 = asuint(asfloat(_6) + _5);
    uint old_value_4;
    Totals_2.InterlockedCompareExchange(0u, _6, max(_7, _7), old_value_4);
    uint _8 = old_value_4;
    atomic_compare_exchange_result_u32 _9 = {_8, _8 == _6};
    if (_9.exchanged) {
      break;
    }
    seen_1 = _9.old_value;
  }
}
