struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(
    float2 input_v : TEXCOORD0) {
  Outputs output;
  float2 _1 = input_v.yx;
  output.frag_color = float4(-(input_v + 1.0f) * (2.0f - input_v) / input_v.x, input_v - _1 * trunc(input_v / _1) - (input_v.x - (input_v.y - 1.0f)));
  return output;
}
