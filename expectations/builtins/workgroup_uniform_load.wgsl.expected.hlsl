groupshared uint count;

struct Inputs {
  uint local_invocation_index : SV_GroupIndex;
};

[numthreads(8, 1, 1)]
void main(Inputs input) {
  uint local_index = input.local_invocation_index;
  if (local_index < 1u) {
    count = 0u;
  }
  GroupMemoryBarrierWithGroupSync();
  uint _1 = count;
  GroupMemoryBarrierWithGroupSync();
  if (_1 > 0u) {
    GroupMemoryBarrierWithGroupSync();
  }
}
