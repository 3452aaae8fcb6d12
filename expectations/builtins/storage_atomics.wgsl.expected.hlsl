RWByteAddressBuffer a : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  uint old_value;
  a.InterlockedOr(0u, 0u, old_value);
  uint old_value_1;
  a.InterlockedAdd(0u, old_value, old_value_1);
  uint old_value_2;
  a.InterlockedExchange(0u, old_value_1, old_value_2);
  uint old_value_3;
  a.InterlockedMax(0u, 1u, old_value_3);
  uint old_value_4;
  a.InterlockedMin(0u, old_value_3, old_value_4);
  uint old_value_5;
  a.InterlockedAdd(0u, 0u - old_value_4, old_value_5);
  uint old_value_6;
  a.InterlockedXor(0u, 2u, old_value_6);
  uint old_value_7;
  a.InterlockedOr(0u, old_value_6, old_value_7);
  uint old_value_8;
  a.InterlockedAnd(0u, old_value_7, old_value_8);
  uint old_value_9;
  a.InterlockedExchange(0u, old_value_8, old_value_9);
}
