RWByteAddressBuffer x : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  for (uint i = 0u; i < 4u; i++) {
    switch (i) {
      case 1u: {
        switch (x.Load(0u)) {
          case 0u: {
            continue;
          }
          default: {
            break;
          }
        }
        break;
      }
      default: {
        break;
      }
    }
    x.Store(0u, x.Load(0u) + 1u);
  }
}
