SamplerState s : register(s0, space0);
Texture2D<float4> t : register(t1, space0);

struct Inputs {
  float2 p : TEXCOORD0;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  output.frag_color = t.Sample(s, input.p, int2(-8, 7)) + t.SampleBias(s, input.p, 1.0f, (int2)1) + t.SampleLevel(s, input.p, 1.0f, (int2)2) + t.SampleGrad(s, input.p, input.p, input.p, (int2)3);
  return output;
}
