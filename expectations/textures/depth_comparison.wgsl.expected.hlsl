SamplerComparisonState s : register(s0, space0);
Texture2D<float> flat : register(t1, space0);
Texture2DArray<float> layers : register(t2, space0);
TextureCube<float> cube : register(t3, space0);

struct Inputs {
  float4 p : TEXCOORD0;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  output.frag_color = float4(flat.SampleCmp(s, input.p.xy, input.p.w), flat.SampleCmpLevelZero(s, input.p.xy, input.p.w, (int2)1), layers.SampleCmpLevelZero(s, float3(input.p.xy, 1.0f), input.p.w), cube.SampleCmpLevelZero(s, input.p.xyz, input.p.w));
  return output;
}
