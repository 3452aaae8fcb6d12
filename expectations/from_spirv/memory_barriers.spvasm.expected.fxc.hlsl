RWByteAddressBuffer Data_1 : register(u0, space0);

struct Inputs {
  uint local_invocation_index : SV_GroupIndex;
};

[numthreads(8, 1, 1)]
void main(Inputs input) {
  uint local_invocation_index = input.local_invocation_index;
  Data_1.Store(local_invocation_index * 4u, 1u);
  AllMemoryBarrierWithGroupSync();
  uint _1 = Data_1.Load(0u) + 1u;
  [loop] while (true) {
    Data_1.Store(0u, _1);
    break;
  }
  AllMemoryBarrier();
}
