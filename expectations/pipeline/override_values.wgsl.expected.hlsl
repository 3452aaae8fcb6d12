groupshared float tile[16];

struct Inputs {
  uint local_invocation_index : SV_GroupIndex;
};

[numthreads(8, 1, 1)]
void main(Inputs input) {
  uint i = input.local_invocation_index;
  for (uint i_1 = i; i_1 < 16u; i_1 += 8u) {
    tile[i_1] = 0.0f;
  }
  GroupMemoryBarrierWithGroupSync();
  tile[i] = 0.5f;
}
