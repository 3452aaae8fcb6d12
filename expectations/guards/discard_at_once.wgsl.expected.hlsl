struct Inputs {
  float4 color : TEXCOORD0;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  if (input.color.w < 0.5f) {
    discard;
  }
  output.frag_color = input.color;
  return output;
}
