float2 smooth_step(float2 a, float2 b, float2 c) {
  float2 _1 = clamp((c - a) / (b - a), (float2)0, (float2)1.0f);
  return _1 * _1 * (3.0f - 2.0f * _1);
}

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(
    float2 input_a : TEXCOORD0,
    float2 input_b : TEXCOORD1) {
  Outputs output;
  output.frag_color = float4(lerp(input_a, input_b, input_a) + lerp(input_a, input_b, input_a.x) + step(input_a, input_b), smooth_step(input_a, input_b, input_a) + mad(input_a, input_b, input_a));
  return output;
}
