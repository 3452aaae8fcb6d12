struct Inputs {
  nointerpolation int id : TEXCOORD0;
};

struct Outputs {
  int frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  output.frag_color = input.id;
  return output;
}
