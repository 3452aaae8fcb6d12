struct Pair {
  float2 a;
  int b;
};

RWByteAddressBuffer stored : register(u0, space0);
groupshared Pair shared_pair;
static Pair own = (Pair)0;

Pair load_stored_Pair(uint offset) {
  Pair _1 = {asfloat(stored.Load2(offset)), asint(stored.Load(offset + 8u))};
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
  own = shared_pair;
  Pair local = own;
  local.b++;
  Pair _1 = local;
  stored.Store2(0u, asuint(_1.a));
  stored.Store(8u, asuint(_1.b));
}
