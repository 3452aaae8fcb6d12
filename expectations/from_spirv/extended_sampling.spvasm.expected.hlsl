static float4 color = (float4)0;
Texture2D<float> shadow : register(t0, space0);
SamplerComparisonState shadow_sampler : register(s500, space0);
static float3 uv = (float3)0;
Texture2D<uint4> ids : register(t1, space0);
SamplerState ids_sampler : register(s501, space0);

struct Inputs {
  float3 uv : TEXCOORD0;
};

struct Outputs {
  float4 color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  uv = input.uv;
  float3 _1 = uv;
  float3 _2 = uv;
  float3 _3 = uv;
  color = float4(shadow.SampleCmpBias(shadow_sampler, _1.xy, _1.z, 1.5f), shadow.SampleCmpLevel(shadow_sampler, _2.xy, _2.z, 2.0f), shadow.SampleCmpGrad(shadow_sampler, _3.xy, _3.z, uv.xy, uv.yx), float(ids.Sample(ids_sampler, uv.xy).x));
  output.color = color;
  return output;
}
