struct Work {
  uint meshlets[4];
};

groupshared Work work;
static uint3 global_invocation_id = (uint3)0;
static uint local_invocation_index = 0u;
static uint3 counts = (uint3)0;
groupshared uint3 first_counts;

void main_body() {
  work.meshlets[local_invocation_index] = global_invocation_id.x;
  GroupMemoryBarrierWithGroupSync();
  counts = uint3(4u, 1u, 1u);
}

struct Inputs {
  uint local_invocation_index : SV_GroupIndex;
  uint3 global_invocation_id : SV_DispatchThreadID;
};

[numthreads(4, 1, 1)]
void main(Inputs input) {
  local_invocation_index = input.local_invocation_index;
  global_invocation_id = input.global_invocation_id;
  main_body();
  if (local_invocation_index == 0u) {
    first_counts = counts;
  }
  GroupMemoryBarrierWithGroupSync();
  uint3 _1 = first_counts;
  DispatchMesh(_1.x, _1.y, _1.z, work);
}
