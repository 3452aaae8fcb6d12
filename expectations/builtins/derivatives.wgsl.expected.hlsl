struct Inputs {
  float x : TEXCOORD0;
};

struct Outputs {
  float3 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  output.frag_color = float3(ddx(input.x), ddy(input.x), fwidth(input.x));
  return output;
}
