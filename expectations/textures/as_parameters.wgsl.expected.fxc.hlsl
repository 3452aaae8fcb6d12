SamplerState s : register(s0, space0);
Texture2D<float4> day : register(t1, space0);
Texture2D<float4> night : register(t2, space0);

float4 fetch(Texture2D<float4> t, SamplerState with_sampler, float2 p) {
  return t.Sample(with_sampler, p);
}

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(
    float2 input_p : TEXCOORD0) {
  Outputs output;
  output.frag_color = fetch(day, s, input_p) + fetch(night, s, input_p);
  return output;
}
