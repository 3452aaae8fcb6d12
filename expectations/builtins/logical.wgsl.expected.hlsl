struct Inputs {
  float2 v : TEXCOORD0;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  bool2 positive = input.v > (float2)0;
  output.frag_color = float4(select(positive, -input.v, input.v), all(positive) != any(!positive) ? input.v.yx : input.v);
  return output;
}
