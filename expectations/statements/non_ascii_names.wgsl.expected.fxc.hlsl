struct Gr_e {
  float x;
};

float x(Gr_e gr_e) {
  return gr_e.x;
}

struct Outputs {
  float frag_color : SV_Target0;
};

Outputs main(
    float input_1 : TEXCOORD0) {
  Outputs output;
  Gr_e _1 = {input_1};
  output.frag_color = x(_1);
  return output;
}
