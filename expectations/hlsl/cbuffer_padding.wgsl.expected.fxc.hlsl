#pragma pack_matrix(row_major)

struct U {
  float a;
  uint _0_pad, _1_pad, _2_pad;
  float3 b;
  float3x3 m;
  uint _3_pad;
  float c;
  uint _4_pad;
  float2 d;
};

RWByteAddressBuffer o : register(u0, space0);
cbuffer u_cbuffer : register(b3, space2) {
  U u;
};

[numthreads(1, 1, 1)]
void main() {
  o.Store(0u, asuint(u.m[1].z));
  U v = {asfloat(o.Load(4u)), 0u, 0u, 0u, u.b, u.m, 0u, 1.0f, 0u, u.d};
  o.Store(4u, asuint(v.c));
}
