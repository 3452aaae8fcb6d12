RWByteAddressBuffer Data_1 : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  int _1;
  [fastopt] while (true) {
    int _2;
    bool _3;
    [fastopt] for (int _4 = 0;; _4++) {
      if (!(_4 < 4)) {
        _2 = 0;
        _3 = false;
        break;
      }
      if (asint(Data_1.Load(asuint(_4) * 4u)) == 7) {
        _2 = _4;
        _3 = true;
        break;
      }
    }
    if (_3) {
      _1 = _2;
      break;
    }
    _1 = -1;
    break;
  }
  Data_1.Store(0u, asuint(_1));
}
