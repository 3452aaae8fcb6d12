SamplerState s : register(s0, space0);
Texture1D<float4> line_1 : register(t1, space0);
Texture2DArray<float4> layers : register(t2, space0);
Texture3D<float4> volume : register(t3, space0);
TextureCube<float4> sky : register(t4, space0);
TextureCubeArray<float4> skies : register(t5, space0);

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(
    float3 input_p : TEXCOORD0) {
  Outputs output;
  output.frag_color = line_1.Sample(s, input_p.x) + layers.Sample(s, float3(input_p.xy, 1.0f)) + volume.Sample(s, input_p) + sky.Sample(s, input_p) + skies.Sample(s, float4(input_p, 2.0f));
  return output;
}
