groupshared int a;

struct Inputs {
  uint local_invocation_index : SV_GroupIndex;
};

[numthreads(8, 1, 1)]
void main(Inputs input) {
  uint local_index = input.local_invocation_index;
  if (local_index < 1u) {
    int old_value;
    InterlockedExchange(a, int(0), old_value);
  }
  GroupMemoryBarrierWithGroupSync();
  int old_value;
  InterlockedOr(a, int(0), old_value);
  int old_value_1;
  InterlockedMax(a, asint(asuint(old_value) - 1u), old_value_1);
  int old_value_2;
  InterlockedExchange(a, old_value_1, old_value_2);
  int old_value_3;
  InterlockedAdd(a, asint(4294967294u), old_value_3);
}
