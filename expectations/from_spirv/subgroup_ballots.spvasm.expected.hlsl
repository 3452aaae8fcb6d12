RWByteAddressBuffer Data_1 : register(u0, space0);

[numthreads(1, 1, 1)]
void main() {
  uint subgroup_invocation_id = WaveGetLaneIndex();
  uint4 _1 = max((uint4)subgroup_invocation_id, uint4(0u, 32u, 64u, 96u)) - uint4(0u, 32u, 64u, 96u);
  Data_1.Store(0u, dot(countbits(WaveActiveBallot(Data_1.Load(0u) > 0u) & select(_1 >= 32u, (uint4)4294967295u, ((uint4)1u << _1) - 1u)), (uint4)1u));
}
