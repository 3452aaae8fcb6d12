RWByteAddressBuffer Data_1 : register(u0, space0);

int64_t divide(int64_t x, int64_t y) {
  bool _1 = y == -1ll;
  return _1 ? int64_t(0ull - uint64_t(x)) : x / ((y == 0ll || _1) ? 1ll : y);
}

[numthreads(1, 1, 1)]
void main() {
  Data_1.Store<int64_t>(0u, divide(Data_1.Load<int64_t>(0u), int64_t(clamp(asfloat(Data_1.Load(16u)), -9.223372e+18f, 9.2233715e+18f))));
  Data_1.Store<uint64_t>(8u, (Data_1.Load<uint64_t>(8u) << 40u) % max(Data_1.Load<uint64_t>(8u) + 9223372036854775808ull, 1ull));
}
