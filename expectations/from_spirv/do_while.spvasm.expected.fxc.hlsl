RWByteAddressBuffer Data_1 : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  uint2 loop_budget = (uint2)4294967295u;
  {
    [fastopt] for (bool again = false;; again = true) {
      if (again) {
        int _1 = asint(Data_1.Load(0u)) + 1;
        Data_1.Store(0u, asuint(_1));
        if (!(_1 < 9)) {
          break;
        }
      }
      uint2 _2 = loop_budget;
      bool2 _3 = _2 == (uint2)0;
      if (all(_3)) {
        break;
      }
      loop_budget = _2 - uint2(1u, uint(_3.x));
      if (asint(Data_1.Load(0u)) == 5) {
        continue;
      }
      Data_1.Store(0u, asuint(asint(Data_1.Load(0u)) + 2));
    }
  }
}
