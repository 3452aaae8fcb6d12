struct Inputs {
  float2 v : TEXCOORD0;
};

struct Outputs {
  float2 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  output.frag_color = float2(length(input.v.x), distance(input.v.x, input.v.y));
  return output;
}
