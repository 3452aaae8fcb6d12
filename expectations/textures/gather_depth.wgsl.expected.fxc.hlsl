SamplerState s : register(s0, space0);
SamplerComparisonState c : register(s1, space0);
Texture2DArray<float> depths : register(t2, space0);

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(
    float3 input_p : TEXCOORD0) {
  Outputs output;
  output.frag_color = depths.Gather(s, float3(input_p.xy, 1.0f)) + depths.GatherCmp(c, float3(input_p.xy, 1.0f), input_p.z);
  return output;
}
