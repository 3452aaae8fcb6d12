static float color = 0.0f;
Texture2D<float> shadows : register(t3, space0);
SamplerComparisonState shadows_sampler : register(s503, space0);
static float4 p = (float4)0;

struct Inputs {
  float4 p : TEXCOORD0;
};

struct Outputs {
  float color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  p = input.p;
  float4 _1 = p;
  float _2 = _1.w;
  color = shadows.SampleCmp(shadows_sampler, float4(_1.x, _1.y, _2, _1.w).xy / _2, _1.z / _2);
  output.color = color;
  return output;
}
