RWByteAddressBuffer Data_2 : register(u0, space0);

uint2 subtract_u64(uint2 x, uint2 y) {
  return x - y - uint2(0u, uint((x < y).x));
}

uint2 convert_i64(float x) {
  float _1 = clamp(x, -9.223372e+18f, 9.2233715e+18f);
  float _2 = abs(_1);
  float _3 = floor(_2 * 2.3283064e-10f);
  uint2 _4 = uint2(uint(clamp(_2 - _3 * 4.2949673e+09f, 0.0f, 4.294967e+09f)), uint(clamp(_3, 0.0f, 4.294967e+09f)));
  return _1 < 0.0f ? subtract_u64((uint2)0, _4) : _4;
}

bool less_u64(uint2 x, uint2 y) {
  uint _1 = x.y;
  uint _2 = y.y;
  return _1 == _2 ? (x < y).x : (_1 < _2);
}

uint2 divide_u64(uint2 x, uint2 y) {
  if (all(y == (uint2)0)) {
    return x;
  }
  if ((x | y).y == 0u) {
    return uint2(x.x / max(y.x, 1u), 0u);
  }
  uint2 bits = x;
  uint2 rest = (uint2)0;
  for (uint i = 0u; i < 64u; i++) {
    uint2 _1 = bits;
    uint2 _2 = rest;
    uint2 _3 = (_2 << 1u) | uint2(_1.y >> 31u, _2.x >> 31u);
    bool _4 = !less_u64(_3, y);
    rest = _4 ? subtract_u64(_3, y) : _3;
    bits = (_1 << 1u) | uint2(uint(_4), _1.x >> 31u);
  }
  return bits;
}

uint2 divide_i64(uint2 x, uint2 y) {
  bool _1 = asint(x.y) < 0;
  bool _2 = asint(y.y) < 0;
  uint2 _3 = divide_u64(_1 ? subtract_u64((uint2)0, x) : x, _2 ? subtract_u64((uint2)0, y) : y);
  return _1 != _2 ? subtract_u64((uint2)0, _3) : _3;
}

uint2 shift_left_u64(uint2 x, uint y) {
  uint _1 = x.x;
  uint _2 = y & 31u;
  uint _3 = _1 << _2;
  return (y & 32u) != 0u ? uint2(0u, _3) : uint2(_3, (x.y << _2) | ((_1 >> 1u) >> (31u - _2)));
}

uint2 add_u64(uint2 x, uint2 y) {
  uint2 _1 = x + y;
  return _1 + uint2(0u, uint((_1 < x).x));
}

uint2 remainder_u64(uint2 x, uint2 y) {
  if (all(y == (uint2)0)) {
    return (uint2)0;
  }
  if ((x | y).y == 0u) {
    return uint2(x.x % max(y.x, 1u), 0u);
  }
  uint2 bits = x;
  uint2 rest = (uint2)0;
  for (uint i = 0u; i < 64u; i++) {
    uint2 _1 = bits;
    uint2 _2 = rest;
    uint2 _3 = (_2 << 1u) | uint2(_1.y >> 31u, _2.x >> 31u);
    bool _4 = !less_u64(_3, y);
    rest = _4 ? subtract_u64(_3, y) : _3;
    bits = (_1 << 1u) | uint2(uint(_4), _1.x >> 31u);
  }
  return rest;
}

[numthreads(1, 1, 1)]
void main() {
  Data_2.Store2(0u, divide_i64(Data_2.Load2(0u), convert_i64(asfloat(Data_2.Load(16u)))));
  Data_2.Store2(8u, remainder_u64(shift_left_u64(Data_2.Load2(8u), 40u), add_u64(Data_2.Load2(8u), uint2(0u, 2147483648u))));
}
