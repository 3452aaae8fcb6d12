// Entry point 'without_position'
struct Outputs {
  float4 a : SV_Target0;
  float4 b : SV_Target1;
  float frag_depth : SV_DepthGreaterEqual;
};

Outputs without_position() {
  Outputs output;
  output.b = (float4)0;
  output.a = (float4)0;
  output.frag_depth = 0.0f;
  return output;
}

// Entry point 'with_position'
struct Outputs {
  float4 a : SV_Target0;
  float4 b : SV_Target1;
  float frag_depth : SV_Depth;
};

Outputs with_position(
    float4 input_position : SV_Position) {
  Outputs output;
  float4 p = float4(input_position.xyz, 1.0f / input_position.w);
  output.b = p;
  output.a = p;
  output.frag_depth = 1.0f;
  return output;
}
