#pragma pack_matrix(row_major)

struct Light {
  float power;
  uint _0_pad, _1_pad, _2_pad;
  float3 direction;
  float3x3 turn;
  uint _3_pad;
  float range;
};

cbuffer lights_cbuffer : register(b0, space0) {
  Light lights[2];
};
cbuffer sprite_cbuffer : register(b1, space0) {
  uint4 sprite[3];
};

struct Outputs {
  float4 position : SV_Position;
};

Outputs main(
    uint input_vertex_index : SV_VertexID) {
  Outputs output;
  uint corner = input_vertex_index;
  Light light = lights[corner & 1u];
  uint _1 = (corner & 3u) * 8u;
  uint _2 = _1 + 16u;
  uint _3 = _1 + 20u;
  float2 at = mul(float2(asfloat(sprite[_2 >> 4u][(_2 >> 2u) & 3u]), asfloat(sprite[_3 >> 4u][(_3 >> 2u) & 3u])), float2x2(asfloat(sprite[0].xy), asfloat(sprite[0].zw)));
  output.position = float4(mul(float3(at, light.range), light.turn) + light.direction, light.power);
  return output;
}
