groupshared uint tile[8];

uint pick(uint i) {
  if (i > 3u) {
    return tile[1];
  }
  return 7u;
}

struct Inputs {
  uint local_invocation_index : SV_GroupIndex;
};

[numthreads(8, 1, 1)]
void main(Inputs input) {
  uint i = input.local_invocation_index;
  tile[i] = 0u;
  GroupMemoryBarrierWithGroupSync();
  uint x = pick(i);
  GroupMemoryBarrierWithGroupSync();
  tile[i] = x;
}
