SamplerState s : register(s0, space0);
Texture2D<uint4> ids : register(t1, space0);
TextureCube<float4> sky : register(t2, space0);

struct Inputs {
  float3 p : TEXCOORD0;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  output.frag_color = float4(ids.GatherGreen(s, input.p.xy, int2(1, -1))) + sky.GatherAlpha(s, input.p);
  return output;
}
