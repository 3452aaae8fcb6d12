struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(
    float2 input_v : TEXCOORD0) {
  Outputs output;
  bool2 flags = (input_v < input_v.yx && input_v != (float2)0) || (input_v >= 1.0f) == (input_v <= input_v.yx);
  output.frag_color = float4(float2(flags), float(input_v.x == input_v.y), float(input_v.x > 0.0f && input_v.y > 0.0f));
  return output;
}
