RWByteAddressBuffer Data_1 : register(u0, space0);

uint2 words_of_double(double x) {
  uint low;
  uint high;
  asuint(x, low, high);
  return uint2(low, high);
}

double trunc_double(double a) {
  uint2 _1 = words_of_double(a);
  uint2 _2 = uint2(_1.x, _1.y);
  uint _3 = _2.y;
  int _4 = int((_3 & 2146435072u) >> 20u) - 1023;
  uint _5 = uint(52 - clamp(_4, int(0), int(52)));
  uint _6 = 4294967295u << (_5 & 31u);
  bool _7 = _5 >= 32u;
  uint2 _8 = uint2(_7 ? 0u : (_2.x & _6), _4 < 0 ? (_3 & 2147483648u) : (_7 ? (_3 & _6) : _3));
  return asdouble(_8.x, _8.y);
}

double floor_double(double a) {
  double _1 = trunc_double(a);
  return a < _1 ? _1 - 1.0L : _1;
}

[numthreads(1, 1, 1)]
void main() {
  uint2 _1 = Data_1.Load2(0u);
  double _2 = floor_double(asdouble(_1.x, _1.y)) * 0.1L;
  uint2 _3 = Data_1.Load2(8u);
  uint2 _4 = words_of_double(_2 + asdouble(_3.x, _3.y));
  Data_1.Store2(0u, uint2(_4.x, _4.y));
  uint2 _5 = Data_1.Load2(0u);
  Data_1.Store(16u, asuint(int(clamp(asdouble(_5.x, _5.y), -2.147483648e+09L, 2.147483647e+09L))));
}
