RWByteAddressBuffer x : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  int _1 = asint(x.Load(0u));
  [fastopt] while (true) {
    if (_1 == 1 || _1 == -2) {
      x.Store(0u, 10u);
    } else if (!(_1 == 4)) {
      if (asint(x.Load(0u)) > 9) {
        break;
      }
      x.Store(0u, 20u);
    }
    break;
  }
}
