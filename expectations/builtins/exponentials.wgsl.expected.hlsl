struct Inputs {
  float2 v : TEXCOORD0;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  output.frag_color = float4(exp(input.v) + exp2(input.v) * pow(input.v, input.v.yx), log(input.v.x) + log2(input.v.y), sqrt(input.v.x) * rsqrt(input.v.y));
  return output;
}
