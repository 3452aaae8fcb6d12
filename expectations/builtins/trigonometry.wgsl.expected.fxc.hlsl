struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(
    float2 input_v : TEXCOORD0) {
  Outputs output;
  output.frag_color = float4(sin(input_v) + cos(input_v) * tan(input_v), asin(input_v.x) + acos(input_v.y) + atan(input_v.x), degrees(atan2(input_v.y, radians(input_v.x))));
  return output;
}
