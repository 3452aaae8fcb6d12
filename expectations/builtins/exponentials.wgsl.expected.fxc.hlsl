struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(
    float2 input_v : TEXCOORD0) {
  Outputs output;
  output.frag_color = float4(exp(input_v) + exp2(input_v) * pow(input_v, input_v.yx), log(input_v.x) + log2(input_v.y), sqrt(input_v.x) * rsqrt(input_v.y));
  return output;
}
