struct Outputs {
  float4 color : SV_Target0;
  int2 id : SV_Target2;
  float frag_depth : SV_Depth;
};

Outputs main() {
  Outputs output;
  output.id = (int2)1;
  output.color = (float4)0.5f;
  output.frag_depth = 0.25f;
  return output;
}
