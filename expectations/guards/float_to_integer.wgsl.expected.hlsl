struct Inputs {
  float2 v : TEXCOORD0;
};

struct Outputs {
  uint4 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  output.frag_color = uint4(uint2(clamp(input.v, (float2)0, (float2)4.294967e+09f)), uint(int(clamp(input.v.x, -2.1474836e+09f, 2.1474835e+09f))), 0u);
  return output;
}
