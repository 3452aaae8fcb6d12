struct Gr_e {
  float x;
};

float x(Gr_e gr_e) {
  return gr_e.x;
}

struct Inputs {
  float x : TEXCOORD0;
};

struct Outputs {
  float frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  Gr_e _1 = {input.x};
  output.frag_color = x(_1);
  return output;
}
