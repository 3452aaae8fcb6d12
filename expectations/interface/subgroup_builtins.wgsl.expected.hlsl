RWByteAddressBuffer out_1 : register(u0, space0);
groupshared uint subgroup_counter;

struct Inputs {
  uint local_invocation_index : SV_GroupIndex;
};

[numthreads(64, 1, 1)]
void main(Inputs input) {
  uint lane = WaveGetLaneIndex();
  uint size = WaveGetLaneCount();
  if (input.local_invocation_index == 0u) {
    uint old_value;
    InterlockedExchange(subgroup_counter, 0u, old_value);
  }
  GroupMemoryBarrierWithGroupSync();
  uint drawn_subgroup_id = 0u;
  if (WaveIsFirstLane()) {
    uint old_value;
    InterlockedAdd(subgroup_counter, 1u, old_value);
    drawn_subgroup_id = old_value;
  }
  GroupMemoryBarrierWithGroupSync();
  uint _1 = WaveReadLaneFirst(drawn_subgroup_id);
  uint old_value;
  InterlockedOr(subgroup_counter, 0u, old_value);
  uint id = _1;
  uint count = old_value;
  out_1.Store4(0u, uint4(lane, size, id, count));
}
