struct atomic_compare_exchange_result_u32 {
  uint old_value;
  bool exchanged;
};

RWByteAddressBuffer lock : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  uint old_value;
  lock.InterlockedCompareExchange(0u, 0u, 1u, old_value);
  uint _1 = old_value;
  atomic_compare_exchange_result_u32 outcome = {_1, _1 == 0u};
  if (!outcome.exchanged) {
    uint old_value_1;
    lock.InterlockedAdd(0u, outcome.old_value, old_value_1);
  }
}
