struct Pair {
  float2 a;
  float b;
};

RWByteAddressBuffer stored : register(u0, space0);
groupshared Pair shared_pair;

Pair load_stored_Pair(uint offset) {
  Pair _1 = {asfloat(stored.Load2(offset)), asfloat(stored.Load(offset + 8u))};
  return _1;
}

struct Inputs {
  uint local_invocation_index : SV_GroupIndex;
};

[numthreads(1, 1, 1)]
void main(Inputs input) {
  shared_pair = (Pair)0;
  GroupMemoryBarrierWithGroupSync();
  shared_pair = load_stored_Pair(0u);
  stored.Store2(0u, asuint(shared_pair.b > 0.0f ? (float2)0 : asfloat(stored.Load2(0u))));
}
