struct Outputs {
  float3 frag_color : SV_Target0;
};

Outputs main(
    float input_x : TEXCOORD0) {
  Outputs output;
  output.frag_color = float3(ddx(input_x), ddy(input_x), fwidth(input_x));
  return output;
}
