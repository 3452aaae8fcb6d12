RWByteAddressBuffer x : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  for (uint i = 0u; i < 4u; i++) {
    if (i == 1u) {
      if (x.Load(0u) == 0u) {
        continue;
      }
    }
    x.Store(0u, x.Load(0u) + 1u);
  }
}
