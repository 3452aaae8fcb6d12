struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(
    float2 input_v : TEXCOORD0) {
  Outputs output;
  bool2 positive = input_v > (float2)0;
  output.frag_color = float4(positive ? -input_v : input_v, all(positive) != any(!positive) ? input_v.yx : input_v);
  return output;
}
