struct Outputs {
  float3 frag_color : SV_Target0;
};

Outputs main(
    float input_x : TEXCOORD0) {
  Outputs output;
  output.frag_color = float3(ddx_coarse(input_x), ddy_coarse(input_x), abs(ddx_coarse(input_x)) + abs(ddy_coarse(input_x))) + float3(ddx_fine(input_x), ddy_fine(input_x), abs(ddx_fine(input_x)) + abs(ddy_fine(input_x)));
  return output;
}
