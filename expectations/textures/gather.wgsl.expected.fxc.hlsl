SamplerState s : register(s0, space0);
Texture2D<uint4> ids : register(t1, space0);
TextureCube<float4> sky : register(t2, space0);

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(
    float3 input_p : TEXCOORD0) {
  Outputs output;
  output.frag_color = float4(ids.GatherGreen(s, input_p.xy, int2(1, -1))) + sky.GatherAlpha(s, input_p);
  return output;
}
