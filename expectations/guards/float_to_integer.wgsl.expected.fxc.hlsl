struct Outputs {
  uint4 frag_color : SV_Target0;
};

Outputs main(
    float2 input_v : TEXCOORD0) {
  Outputs output;
  output.frag_color = uint4(uint2(clamp(input_v, (float2)0, (float2)4.294967e+09f)), uint(int(clamp(input_v.x, -2.1474836e+09f, 2.1474835e+09f))), 0u);
  return output;
}
