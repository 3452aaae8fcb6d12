RWByteAddressBuffer Data_1 : register(u0, space0);

uint subgroup_lane() {
  uint4 _1 = WaveActiveBallot(true);
  uint _2 = WavePrefixSum(1u);
  uint lane = 0u;
  for (uint i = 0u; i < 7u; i++) {
    uint _3 = lane;
    uint _4 = _3 | (64u >> i);
    uint4 _5 = max((uint4)_4, uint4(0u, 32u, 64u, 96u)) - uint4(0u, 32u, 64u, 96u);
    uint4 _6 = countbits(select(_5 >= 32u, _1, _1 & (((uint4)1u << (_5 & 31u)) - 1u)));
    lane = _6.x + _6.y + _6.z + _6.w <= _2 ? _4 : _3;
  }
  return lane;
}

uint subgroupClusteredAdd_polyfill(uint a, uint b) {
  uint _1 = subgroup_lane();
  uint4 _2 = WaveActiveBallot(true);
  uint _3 = _1 - (_1 & (b - 1u));
  uint total = 0u;
  for (uint i = 0u; i < b; i++) {
    uint _4 = i + _3;
    uint _5 = total;
    uint _6 = _5 + WaveReadLaneAt(a, _4);
    total = ((_2[_4 >> 5u] >> (_4 & 31u)) & 1u) != 0u ? _6 : _5;
  }
  return total;
}

float subgroupExclusiveMin_polyfill(float a) {
  uint _1 = subgroup_lane();
  uint4 _2 = WaveActiveBallot(true);
  uint4 _3 = select(_2 == (uint4)0, (uint4)0, uint4(firstbithigh(_2)) + 1u + uint4(0u, 32u, 64u, 96u));
  uint _4 = max(max(max(_3.x, _3.y), _3.z), _3.w);
  uint _5 = 2139095040u;
  float total = asfloat(_5);
  for (uint i = 0u; i < _4; i++) {
    uint _6 = i;
    float _7 = total;
    float _8 = min(_7, WaveReadLaneAt(a, _6));
    total = (((_2[_6 >> 5u] >> (_6 & 31u)) & 1u) != 0u && _6 < _1) ? _8 : _7;
  }
  return total;
}

[numthreads(1, 1, 1)]
void main() {
  Data_1.Store(0u, subgroupClusteredAdd_polyfill(Data_1.Load(0u), 4u));
  Data_1.Store(4u, asuint(subgroupExclusiveMin_polyfill(asfloat(Data_1.Load(4u)))));
}
