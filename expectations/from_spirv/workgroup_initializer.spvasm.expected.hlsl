RWByteAddressBuffer Data_1 : register(u0, space0);
groupshared uint total;

struct Inputs {
  uint local_invocation_index : SV_GroupIndex;
};

[numthreads(1, 1, 1)]
void main(Inputs input) {
  total = 0u;
  GroupMemoryBarrierWithGroupSync();
  Data_1.Store(0u, total);
}
