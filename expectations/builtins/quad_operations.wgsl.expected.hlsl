struct Inputs {
  float x : TEXCOORD0;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  output.frag_color = float4(QuadReadLaneAt(input.x, int(2)), QuadReadAcrossX(input.x), QuadReadAcrossY(input.x), QuadReadAcrossDiagonal(input.x));
  return output;
}
