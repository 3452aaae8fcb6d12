SamplerState s : register(s0, space0);
Texture2D<float4> t : register(t1, space0);

struct Inputs {
  float4 p : TEXCOORD0;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  output.frag_color = t.SampleBias(s, input.p.xy, clamp(input.p.z, -16.0f, 15.99f)) + t.SampleLevel(s, input.p.xy, input.p.w) + t.SampleGrad(s, input.p.xy, input.p.zw, input.p.wz);
  return output;
}
