SamplerState s : register(s0, space0);
Texture2D<float4> t : register(t1, space0);

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(
    float4 input_p : TEXCOORD0) {
  Outputs output;
  output.frag_color = t.SampleBias(s, input_p.xy, clamp(input_p.z, -16.0f, 15.99f)) + t.SampleLevel(s, input_p.xy, input_p.w) + t.SampleGrad(s, input_p.xy, input_p.zw, input_p.wz);
  return output;
}
