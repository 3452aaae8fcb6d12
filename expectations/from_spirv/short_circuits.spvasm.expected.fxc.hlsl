RWByteAddressBuffer Data_1 : register(u0, space0);

bool bump() {
  int _1 = asint(Data_1.Load(0u));
  Data_1.Store(0u, asuint(_1 + 1));
  return _1 > 2;
}

[numthreads(1, 1, 1)]
void main() {
  bool _1;
  if (asint(Data_1.Load(0u)) > 0) {
    _1 = bump();
  } else {
    _1 = false;
  }
  bool _2;
  if (_1) {
    _2 = true;
  } else {
    _2 = bump();
  }
  if (_2) {
    Data_1.Store(0u, 0u);
  }
}
