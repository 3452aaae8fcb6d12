struct Inputs {
  float2 v : TEXCOORD0;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  bool2 flags = or(and(input.v < input.v.yx, input.v != (float2)0), (input.v >= 1.0f) == (input.v <= input.v.yx));
  output.frag_color = float4(float2(flags), float(input.v.x == input.v.y), float(input.v.x > 0.0f && input.v.y > 0.0f));
  return output;
}
