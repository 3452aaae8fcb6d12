struct Halves_1 {
  float a;
  float3 b;
  float2x2 c;
};

cbuffer source_cbuffer : register(b0, space0) {
  uint4 source[2];
};
RWByteAddressBuffer result : register(u1, space0);

float2x2 load_view(uint offset) {
  uint _1 = min(offset >> 2u, 5u);
  uint _2 = source[_1 >> 2u][_1 & 3u] >> ((offset & 3u) * 8u);
  uint2 _3 = uint2(_2 & 65535u, (_2 >> 16u) & 65535u);
  uint _4 = offset + 2u;
  uint _5 = min(_4 >> 2u, 5u);
  uint _6 = source[_5 >> 2u][_5 & 3u] >> ((_4 & 3u) * 8u);
  uint2 _7 = uint2(_6 & 65535u, (_6 >> 16u) & 65535u);
  uint _8 = offset + 4u;
  uint _9 = min(_8 >> 2u, 5u);
  uint _10 = source[_9 >> 2u][_9 & 3u] >> ((_8 & 3u) * 8u);
  uint2 _11 = uint2(_10 & 65535u, (_10 >> 16u) & 65535u);
  uint _12 = _8 + 2u;
  uint _13 = min(_12 >> 2u, 5u);
  uint _14 = source[_13 >> 2u][_13 & 3u] >> ((_12 & 3u) * 8u);
  uint2 _15 = uint2(_14 & 65535u, (_14 >> 16u) & 65535u);
  return float2x2(float2(float2(f16tof32((uint2)_3.x >> uint2(0u, 16u)).x, f16tof32((uint2)_3.y >> uint2(0u, 16u)).x).x, float2(f16tof32((uint2)_7.x >> uint2(0u, 16u)).x, f16tof32((uint2)_7.y >> uint2(0u, 16u)).x).x), float2(float2(f16tof32((uint2)_11.x >> uint2(0u, 16u)).x, f16tof32((uint2)_11.y >> uint2(0u, 16u)).x).x, float2(f16tof32((uint2)_15.x >> uint2(0u, 16u)).x, f16tof32((uint2)_15.y >> uint2(0u, 16u)).x).x));
}

Halves_1 load_view_1(uint offset) {
  uint _1 = min(offset >> 2u, 5u);
  uint _2 = source[_1 >> 2u][_1 & 3u] >> ((offset & 3u) * 8u);
  uint2 _3 = uint2(_2 & 65535u, (_2 >> 16u) & 65535u);
  uint _4 = offset + 8u;
  uint _5 = min(_4 >> 2u, 5u);
  uint _6 = source[_5 >> 2u][_5 & 3u] >> ((_4 & 3u) * 8u);
  uint2 _7 = uint2(_6 & 65535u, (_6 >> 16u) & 65535u);
  uint _8 = _4 + 2u;
  uint _9 = min(_8 >> 2u, 5u);
  uint _10 = source[_9 >> 2u][_9 & 3u] >> ((_8 & 3u) * 8u);
  uint2 _11 = uint2(_10 & 65535u, (_10 >> 16u) & 65535u);
  uint _12 = _4 + 4u;
  uint _13 = min(_12 >> 2u, 5u);
  uint _14 = source[_13 >> 2u][_13 & 3u] >> ((_12 & 3u) * 8u);
  uint2 _15 = uint2(_14 & 65535u, (_14 >> 16u) & 65535u);
  Halves_1 _16 = {float2(f16tof32((uint2)_3.x >> uint2(0u, 16u)).x, f16tof32((uint2)_3.y >> uint2(0u, 16u)).x).x, float3(float2(f16tof32((uint2)_7.x >> uint2(0u, 16u)).x, f16tof32((uint2)_7.y >> uint2(0u, 16u)).x).x, float2(f16tof32((uint2)_11.x >> uint2(0u, 16u)).x, f16tof32((uint2)_11.y >> uint2(0u, 16u)).x).x, float2(f16tof32((uint2)_15.x >> uint2(0u, 16u)).x, f16tof32((uint2)_15.y >> uint2(0u, 16u)).x).x), load_view(offset + 16u)};
  return _16;
}

void store_view(uint offset, float2x2 value) {
  float2 _1 = value[0];
  uint _2 = offset >> 2u;
  uint _3 = (offset & 3u) * 8u;
  float2 _4 = float2(_1.x, 0.0f);
  uint2 _5 = f32tof16(float2(_4.x, 0.0f));
  uint2 _6 = f32tof16(float2(_4.y, 0.0f));
  uint2 _7 = uint2((_5.x | (_5.y << 16u)) & 65535u, (_6.x | (_6.y << 16u)) & 65535u);
  uint old_value;
  result.InterlockedAnd(_2 * 4u, (65535u << _3) ^ 4294967295u, old_value);
  uint old_value_1;
  result.InterlockedOr(_2 * 4u, ((_7.y << 16u) | _7.x) << _3, old_value_1);
  uint _8 = offset + 2u;
  uint _9 = _8 >> 2u;
  uint _10 = (_8 & 3u) * 8u;
  float2 _11 = float2(_1.y, 0.0f);
  uint2 _12 = f32tof16(float2(_11.x, 0.0f));
  uint2 _13 = f32tof16(float2(_11.y, 0.0f));
  uint2 _14 = uint2((_12.x | (_12.y << 16u)) & 65535u, (_13.x | (_13.y << 16u)) & 65535u);
  uint old_value_2;
  result.InterlockedAnd(_9 * 4u, (65535u << _10) ^ 4294967295u, old_value_2);
  uint old_value_3;
  result.InterlockedOr(_9 * 4u, ((_14.y << 16u) | _14.x) << _10, old_value_3);
  float2 _15 = value[1];
  uint _16 = offset + 4u;
  uint _17 = _16 >> 2u;
  uint _18 = (_16 & 3u) * 8u;
  float2 _19 = float2(_15.x, 0.0f);
  uint2 _20 = f32tof16(float2(_19.x, 0.0f));
  uint2 _21 = f32tof16(float2(_19.y, 0.0f));
  uint2 _22 = uint2((_20.x | (_20.y << 16u)) & 65535u, (_21.x | (_21.y << 16u)) & 65535u);
  uint old_value_4;
  result.InterlockedAnd(_17 * 4u, (65535u << _18) ^ 4294967295u, old_value_4);
  uint old_value_5;
  result.InterlockedOr(_17 * 4u, ((_22.y << 16u) | _22.x) << _18, old_value_5);
  uint _23 = _16 + 2u;
  uint _24 = _23 >> 2u;
  uint _25 = (_23 & 3u) * 8u;
  float2 _26 = float2(_15.y, 0.0f);
  uint2 _27 = f32tof16(float2(_26.x, 0.0f));
  uint2 _28 = f32tof16(float2(_26.y, 0.0f));
  uint2 _29 = uint2((_27.x | (_27.y << 16u)) & 65535u, (_28.x | (_28.y << 16u)) & 65535u);
  uint old_value_6;
  result.InterlockedAnd(_24 * 4u, (65535u << _25) ^ 4294967295u, old_value_6);
  uint old_value_7;
  result.InterlockedOr(_24 * 4u, ((_29.y << 16u) | _29.x) << _25, old_value_7);
}

void store_view_1(uint offset, Halves_1 value) {
  uint _1 = offset >> 2u;
  uint _2 = (offset & 3u) * 8u;
  float2 _3 = float2(value.a, 0.0f);
  uint2 _4 = f32tof16(float2(_3.x, 0.0f));
  uint2 _5 = f32tof16(float2(_3.y, 0.0f));
  uint2 _6 = uint2((_4.x | (_4.y << 16u)) & 65535u, (_5.x | (_5.y << 16u)) & 65535u);
  uint old_value;
  result.InterlockedAnd(_1 * 4u, (65535u << _2) ^ 4294967295u, old_value);
  uint old_value_8;
  result.InterlockedOr(_1 * 4u, ((_6.y << 16u) | _6.x) << _2, old_value_8);
  float3 _7 = value.b;
  uint _8 = offset + 8u;
  uint _9 = _8 >> 2u;
  uint _10 = (_8 & 3u) * 8u;
  float2 _11 = float2(_7.x, 0.0f);
  uint2 _12 = f32tof16(float2(_11.x, 0.0f));
  uint2 _13 = f32tof16(float2(_11.y, 0.0f));
  uint2 _14 = uint2((_12.x | (_12.y << 16u)) & 65535u, (_13.x | (_13.y << 16u)) & 65535u);
  uint old_value_9;
  result.InterlockedAnd(_9 * 4u, (65535u << _10) ^ 4294967295u, old_value_9);
  uint old_value_10;
  result.InterlockedOr(_9 * 4u, ((_14.y << 16u) | _14.x) << _10, old_value_10);
  uint _15 = _8 + 2u;
  uint _16 = _15 >> 2u;
  uint _17 = (_15 & 3u) * 8u;
  float2 _18 = float2(_7.y, 0.0f);
  uint2 _19 = f32tof16(float2(_18.x, 0.0f));
  uint2 _20 = f32tof16(float2(_18.y, 0.0f));
  uint2 _21 = uint2((_19.x | (_19.y << 16u)) & 65535u, (_20.x | (_20.y << 16u)) & 65535u);
  uint old_value_11;
  result.InterlockedAnd(_16 * 4u, (65535u << _17) ^ 4294967295u, old_value_11);
  uint old_value_12;
  result.InterlockedOr(_16 * 4u, ((_21.y << 16u) | _21.x) << _17, old_value_12);
  uint _22 = _8 + 4u;
  uint _23 = _22 >> 2u;
  uint _24 = (_22 & 3u) * 8u;
  float2 _25 = float2(_7.z, 0.0f);
  uint2 _26 = f32tof16(float2(_25.x, 0.0f));
  uint2 _27 = f32tof16(float2(_25.y, 0.0f));
  uint2 _28 = uint2((_26.x | (_26.y << 16u)) & 65535u, (_27.x | (_27.y << 16u)) & 65535u);
  uint old_value_13;
  result.InterlockedAnd(_23 * 4u, (65535u << _24) ^ 4294967295u, old_value_13);
  uint old_value_14;
  result.InterlockedOr(_23 * 4u, ((_28.y << 16u) | _28.x) << _24, old_value_14);
  store_view(offset + 16u, value.c);
}

[numthreads(1, 1, 1)]
void main() {
  store_view_1(0u, load_view_1(0u));
}
