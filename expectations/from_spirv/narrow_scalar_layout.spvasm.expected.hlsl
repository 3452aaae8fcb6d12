RWByteAddressBuffer Entry_2 : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  uint old_value;
  Entry_2.InterlockedOr(8u, 0u, old_value);
  uint _1 = old_value & 65535u;
  uint old_value_1;
  Entry_2.InterlockedOr(0u, 0u, old_value_1);
  uint _2 = (_1 + ((old_value_1 >> 24u) & 255u)) & 65535u;
  uint2 _3 = uint2(_2 & 255u, (_2 >> 8u) & 255u);
  uint old_value_2;
  Entry_2.InterlockedAnd(0u, 4294967040u, old_value_2);
  uint old_value_3;
  Entry_2.InterlockedOr(0u, _3.x << 0u, old_value_3);
  uint old_value_4;
  Entry_2.InterlockedAnd(0u, 4294902015u, old_value_4);
  uint old_value_5;
  Entry_2.InterlockedOr(0u, _3.y << 8u, old_value_5);
}
