RWByteAddressBuffer x : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  uint i = 0u;
  while (true) {
    x.Store(0u, x.Load(0u) + i);
    i++;
    if (i >= 4u) {
      break;
    }
  }
}
