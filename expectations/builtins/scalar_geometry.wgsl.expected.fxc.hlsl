struct Outputs {
  float2 frag_color : SV_Target0;
};

Outputs main(
    float2 input_v : TEXCOORD0) {
  Outputs output;
  output.frag_color = float2(length(input_v.x), distance(input_v.x, input_v.y));
  return output;
}
