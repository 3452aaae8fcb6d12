SamplerComparisonState s : register(s0, space0);
Texture2D<float> flat : register(t1, space0);
Texture2DArray<float> layers : register(t2, space0);
TextureCube<float> cube : register(t3, space0);

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(
    float4 input_p : TEXCOORD0) {
  Outputs output;
  output.frag_color = float4(flat.SampleCmp(s, input_p.xy, input_p.w), flat.SampleCmpLevelZero(s, input_p.xy, input_p.w, (int2)1), layers.SampleCmpLevelZero(s, float3(input_p.xy, 1.0f), input_p.w), cube.SampleCmpLevelZero(s, input_p.xyz, input_p.w));
  return output;
}
