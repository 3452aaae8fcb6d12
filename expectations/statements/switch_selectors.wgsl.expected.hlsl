RWByteAddressBuffer x : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  switch (asint(x.Load(0u))) {
    case 1:
    case -2: {
      x.Store(0u, 10u);
      break;
    }
    default: {
      if (asint(x.Load(0u)) > 9) {
        break;
      }
      x.Store(0u, 20u);
      break;
    }
    case 4: {
      break;
    }
  }
}
