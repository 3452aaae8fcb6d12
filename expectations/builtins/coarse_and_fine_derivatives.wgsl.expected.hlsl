struct Inputs {
  float x : TEXCOORD0;
};

struct Outputs {
  float3 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  output.frag_color = float3(ddx_coarse(input.x), ddy_coarse(input.x), abs(ddx_coarse(input.x)) + abs(ddy_coarse(input.x))) + float3(ddx_fine(input.x), ddy_fine(input.x), abs(ddx_fine(input.x)) + abs(ddy_fine(input.x)));
  return output;
}
