struct atomic_compare_exchange_result_u32 {
  uint old_value;
  bool exchanged;
};

RWByteAddressBuffer Data_1 : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  uint old_value = 0u;
  uint2 loop_budget = (uint2)4294967295u;
  [fastopt] while (true) {
    uint2 _1 = loop_budget;
    bool2 _2 = _1 == (uint2)0;
    if (all(_2)) {
      break;
    }
    loop_budget = _1 - uint2(1u, uint(_2.x));
    uint old_value_1;
    Data_1.InterlockedCompareExchange(0u, 0u, 1u, old_value_1);
    uint _3 = old_value_1;
    atomic_compare_exchange_result_u32 _4 = {_3, _3 == 0u};
    uint _5 = _4.old_value;
    old_value = _5;
    if (_4.exchanged || _5 != 0u) {
      break;
    }
  }
  uint _6 = old_value;
  uint old_value_2;
  Data_1.InterlockedOr(0u, 0u, old_value_2);
  Data_1.Store(4u, _6 + old_value_2);
}
