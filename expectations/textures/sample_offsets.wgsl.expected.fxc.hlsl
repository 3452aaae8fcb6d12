SamplerState s : register(s0, space0);
Texture2D<float4> t : register(t1, space0);

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(
    float2 input_p : TEXCOORD0) {
  Outputs output;
  output.frag_color = t.Sample(s, input_p, int2(-8, 7)) + t.SampleBias(s, input_p, 1.0f, (int2)1) + t.SampleLevel(s, input_p, 1.0f, (int2)2) + t.SampleGrad(s, input_p, input_p, input_p, (int2)3);
  return output;
}
