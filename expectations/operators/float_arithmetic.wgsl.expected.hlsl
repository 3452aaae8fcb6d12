struct Inputs {
  float2 v : TEXCOORD0;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  float2 _1 = input.v.yx;
  output.frag_color = float4(-(input.v + 1.0f) * (2.0f - input.v) / input.v.x, input.v - _1 * trunc(input.v / _1) - (input.v.x - (input.v.y - 1.0f)));
  return output;
}
