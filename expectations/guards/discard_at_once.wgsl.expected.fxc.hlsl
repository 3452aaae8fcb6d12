struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(
    float4 input_color : TEXCOORD0) {
  Outputs output;
  if (input_color.w < 0.5f) {
    discard;
  }
  output.frag_color = input_color;
  return output;
}
