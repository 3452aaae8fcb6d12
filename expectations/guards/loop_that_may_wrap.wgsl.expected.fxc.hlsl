RWByteAddressBuffer x : register(u0, space0);
cbuffer n_cbuffer : register(b1, space0) {
  uint n;
};

[numthreads(1, 1, 1)]
void main() {
  uint2 loop_budget = (uint2)4294967295u;
  [fastopt] for (uint i = 0u; i <= n; i += 2u) {
    uint2 _1 = loop_budget;
    bool2 _2 = _1 == (uint2)0;
    if (all(_2)) {
      break;
    }
    loop_budget = _1 - uint2(1u, uint(_2.x));
    x.Store(0u, x.Load(0u) + i);
  }
}
