RWByteAddressBuffer Data_1 : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  int _1 = asint(Data_1.Load(4u));
  int _2 = asint(Data_1.Load(0u));
  for (int _3 = 0; _3 < 3;) {
    int _4 = _3 + 1;
    int _5 = _1;
    _1 = asint(asuint(_2) + asuint(_1));
    _2 = _5;
    _3 = _4;
  }
  Data_1.Store(0u, asuint(_2));
  Data_1.Store(4u, asuint(_1));
}
