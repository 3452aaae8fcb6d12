struct Outputs {
  int frag_color : SV_Target0;
};

Outputs main(
    nointerpolation int input_id : TEXCOORD0) {
  Outputs output;
  output.frag_color = input_id;
  return output;
}
