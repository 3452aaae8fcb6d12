SamplerState s : register(s0, space0);
Texture1D<float4> line_1 : register(t1, space0);
Texture2DArray<float4> layers : register(t2, space0);
Texture3D<float4> volume : register(t3, space0);
TextureCube<float4> sky : register(t4, space0);
TextureCubeArray<float4> skies : register(t5, space0);

struct Inputs {
  float3 p : TEXCOORD0;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  output.frag_color = line_1.Sample(s, input.p.x) + layers.Sample(s, float3(input.p.xy, 1.0f)) + volume.Sample(s, input.p) + sky.Sample(s, input.p) + skies.Sample(s, float4(input.p, 2.0f));
  return output;
}
