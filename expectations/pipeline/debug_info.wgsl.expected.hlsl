struct Inputs {
  float x : TEXCOORD0;
};

struct Outputs {
  float frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
#line 3 "debug_info.wgsl"
  float doubled = input.x * 2.0f;
#line 4 "debug_info.wgsl"
  output.frag_color = doubled;
  return output;
}
