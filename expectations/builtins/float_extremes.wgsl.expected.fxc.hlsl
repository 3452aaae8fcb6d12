struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(
    float2 input_a : TEXCOORD0,
    float2 input_b : TEXCOORD1) {
  Outputs output;
  output.frag_color = float4(min(input_a, input_b) + max(input_a, input_b) * min(max(input_a, input_b), input_b + 1.0f), saturate(input_a) + abs(input_a) * float2(sign(input_b)));
  return output;
}
