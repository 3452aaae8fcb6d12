struct Outputs {
  float frag_color : SV_Target0;
};

Outputs main(
    float input_x : TEXCOORD0) {
  Outputs output;
#line 3 "debug_info.wgsl"
  float doubled = input_x * 2.0f;
#line 4 "debug_info.wgsl"
  output.frag_color = doubled;
  return output;
}
