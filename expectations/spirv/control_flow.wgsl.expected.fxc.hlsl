RWByteAddressBuffer values : register(u0, space0);

int first_above(int limit) {
  for (int i = 0; i < 8; i++) {
    int weight = 1;
    int _1 = asint(values.Load(asuint(i) * 4u));
    bool continues = false;
    switch (_1 == 7 ? 2u : (_1 == -1 ? 1u : (_1 == 0 ? 1u : 0u))) {
      case 1u: {
        continues = true;
        break;
      }
      case 2u: {
        weight = 2;
        break;
      }
      case 0u: {
        break;
      }
      default: {
        break;
      }
    }
    if (continues) {
      continue;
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
