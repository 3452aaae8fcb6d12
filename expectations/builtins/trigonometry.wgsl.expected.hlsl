struct Inputs {
  float2 v : TEXCOORD0;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  output.frag_color = float4(sin(input.v) + cos(input.v) * tan(input.v), asin(input.v.x) + acos(input.v.y) + atan(input.v.x), degrees(atan2(input.v.y, radians(input.v.x))));
  return output;
}
