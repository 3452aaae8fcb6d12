RWByteAddressBuffer depths : register(u0, space0);

struct Inputs {
  uint local_invocation_index : SV_GroupIndex;
};

[numthreads(4, 1, 1)]
void main(Inputs input) {
  uint i = input.local_invocation_index;
  uint2 _1 = uint2(i, 7u);
  depths.InterlockedMax64(i * 8u, uint64_t(_1.x) | uint64_t(_1.y) << 32u);
  uint2 _2 = uint2(1u, i);
  depths.InterlockedMin64(0u, uint64_t(_2.x) | uint64_t(_2.y) << 32u);
}
