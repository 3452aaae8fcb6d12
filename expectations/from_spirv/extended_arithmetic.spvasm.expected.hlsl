RWByteAddressBuffer Data_1 : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  uint _1 = Data_1.Load(0u);
  uint _2 = _1 + Data_1.Load(4u);
  Data_1.Store(4u, uint(_2 < _1));
  Data_1.Store(0u, _2);
  uint _3 = Data_1.Load(8u);
  uint _4 = Data_1.Load(12u);
  uint _5 = _3 & 65535u;
  uint _6 = _4 & 65535u;
  uint _7 = _3 >> 16u;
  uint _8 = _4 >> 16u;
  uint _9 = _7 * _6 + ((_5 * _6) >> 16u);
  Data_1.Store(12u, _3 * _4);
  Data_1.Store(8u, _7 * _8 + (((_5 * _8 + (_9 & 65535u)) >> 16u) + (_9 >> 16u)));
}
