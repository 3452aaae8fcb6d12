RWByteAddressBuffer o : register(u0, space0);

bool counts() {
  o.Store(4u, asuint(asint(o.Load(4u)) + 1));
  return true;
}

bool ends_if_even(int n) {
  int i = n;
  uint2 loop_budget = (uint2)4294967295u;
  [fastopt] while (i != 0) {
    uint2 _1 = loop_budget;
    bool2 _2 = _1 == (uint2)0;
    if (all(_2)) {
      break;
    }
    loop_budget = _1 - uint2(1u, uint(_2.x));
    i -= 2;
  }
  return true;
}

[numthreads(1, 1, 1)]
void main() {
  bool _1;
  if (asint(o.Load(0u)) == 1) {
    _1 = counts();
  } else {
    _1 = false;
  }
  if (_1) {
    DeviceMemoryBarrier();
    o.Store(8u, 1u);
  }
  bool _2;
  if ((asint(o.Load(0u)) & 1) == 0) {
    _2 = ends_if_even(asint(o.Load(0u)));
  } else {
    _2 = false;
  }
  if (_2) {
    DeviceMemoryBarrier();
    o.Store(12u, 1u);
  }
}
