#pragma pack_matrix(row_major)

struct Draw {
  float4 tint;
};

struct Light {
  float4x4 to_shadow;
  float weights[2];
};

Texture2D<float4> albedo : register(t1, space0);
SamplerState albedo_sampler : register(s501, space0);
static float2 uv = (float2)0;
static float4 color = (float4)0;
cbuffer draw_cbuffer : register(b3, space0) {
  Draw draw;
};
cbuffer light_cbuffer : register(b0, space0) {
  Light light;
};
Texture2D<float> shadow : register(t2, space0);
SamplerComparisonState shadow_sampler : register(s502, space0);
static float4 world = (float4)0;
static bool discarded = false;

struct Outputs {
  float4 color : SV_Target0;
};

Outputs main(
    float4 input_world : TEXCOORD0,
    float2 input_uv : TEXCOORD1) {
  Outputs output;
  world = input_world;
  uv = input_uv;
  float4 base = albedo.Sample(albedo_sampler, uv);
  if (base.w < 0.5f) {
    discarded = true;
  }
  float4 _1 = mul(light.to_shadow, world);
  float _2 = _1.w;
  color = base * draw.tint * light.weights[1] * shadow.SampleCmp(shadow_sampler, float4(_1.x, _1.y, _2, _1.w).xy / _2, _1.z / _2);
  output.color = color;
  if (discarded) {
    discard;
  }
  return output;
}
