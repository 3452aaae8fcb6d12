RWByteAddressBuffer values : register(u0, space0);

int first_above(int limit) {
  [fastopt] for (int i = 0; i < 8; i++) {
    int weight = 1;
    int _1 = asint(values.Load(asuint(i) * 4u));
    if (_1 == 0 || _1 == -1) {
      continue;
    } else if (_1 == 7) {
      weight = 2;
    }
    if (i > 0 && asint(values.Load(asuint(i) * 4u)) * weight > limit) {
      return i;
    }
  }
  return -1;
}

[numthreads(1, 1, 1)]
void main() {
  values.Store(0u, asuint(first_above(asint(values.Load(28u)))));
}
