ByteAddressBuffer values : register(t0, space0);
RWByteAddressBuffer sums : register(u1, space0);
groupshared float partial[32];

struct Inputs {
  uint local_invocation_index : SV_GroupIndex;
  uint3 workgroup_id : SV_GroupID;
};

[numthreads(32, 1, 1)]
void main(Inputs input) {
  uint values_bytes;
  values.GetDimensions(values_bytes);
  uint last_of_values = values_bytes / 4u - 1u;
  uint sums_bytes;
  sums.GetDimensions(sums_bytes);
  uint last_of_sums = sums_bytes / 4u - 1u;
  uint lane = input.local_invocation_index;
  uint3 group = input.workgroup_id;
  partial[lane] = 0.0f;
  GroupMemoryBarrierWithGroupSync();
  partial[lane] = asfloat(values.Load(min(group.x * 32u + lane, last_of_values) * 4u));
  for (uint half_1 = 16u; half_1 > 0u; half_1 /= 2u) {
    GroupMemoryBarrierWithGroupSync();
    if (lane < half_1) {
      partial[lane] += partial[lane + half_1];
    }
  }
  if (lane == 0u) {
    sums.Store(min(group.x, last_of_sums) * 4u, asuint(partial[0]));
  }
}
