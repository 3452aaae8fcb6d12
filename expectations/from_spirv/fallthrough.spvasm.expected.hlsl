RWByteAddressBuffer Data_1 : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  int _1 = asint(Data_1.Load(0u));
  switch (_1) {
    default: {
      if (_1 == 1) {
        Data_1.Store(0u, Data_1.Load(0u) + 1u);
      }
      if (_1 != 3) {
        Data_1.Store(0u, Data_1.Load(0u) + 2u);
      }
      Data_1.Store(0u, Data_1.Load(0u) + 3u);
      break;
    }
    case 4: {
      Data_1.Store(0u, 0u);
      break;
    }
  }
}
