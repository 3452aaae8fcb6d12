struct Inputs {
  float2 a : TEXCOORD0;
  float2 b : TEXCOORD1;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  output.frag_color = float4(min(input.a, input.b) + max(input.a, input.b) * min(max(input.a, input.b), input.b + 1.0f), saturate(input.a) + abs(input.a) * float2(sign(input.b)));
  return output;
}
