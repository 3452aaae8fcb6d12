RWByteAddressBuffer Data_2 : register(u0, space0);

int divide(int x, int y) {
  bool _1 = y == -1;
  return _1 ? -x : x / ((y == 0 || _1) ? 1 : y);
}

[numthreads(1, 1, 1)]
void main() {
  uint old_value;
  Data_2.InterlockedOr(0u, 0u, old_value);
  int _1 = ((((int(old_value) << 16u) >> 16u) + 1) << 16u) >> 16u;
  uint old_value_1;
  Data_2.InterlockedOr(0u, 0u, old_value_1);
  uint _2 = uint((divide((int(old_value_1) << 16u) >> 16u, _1) << 16u) >> 16u) & 65535u;
  uint old_value_2;
  Data_2.InterlockedAnd(0u, 4294901760u, old_value_2);
  uint old_value_3;
  Data_2.InterlockedOr(0u, _2 << 0u, old_value_3);
  uint old_value_4;
  Data_2.InterlockedOr(0u, 0u, old_value_4);
  uint _3 = (old_value_4 >> 16u) & 65535u;
  uint old_value_5;
  Data_2.InterlockedOr(0u, 0u, old_value_5);
  uint _4 = (_3 * ((old_value_5 >> 16u) & 65535u)) & 65535u;
  uint old_value_6;
  Data_2.InterlockedOr(4u, 0u, old_value_6);
  uint _5 = (_4 << (old_value_6 & 15u)) & 65535u;
  uint old_value_7;
  Data_2.InterlockedAnd(0u, 65535u, old_value_7);
  uint old_value_8;
  Data_2.InterlockedOr(0u, _5 << 16u, old_value_8);
  uint old_value_9;
  Data_2.InterlockedOr(4u, 0u, old_value_9);
  uint old_value_10;
  Data_2.InterlockedExchange(4u, asuint(((int(old_value_9 & 255u) << 24u) >> 24u) >> 1u), old_value_10);
}
