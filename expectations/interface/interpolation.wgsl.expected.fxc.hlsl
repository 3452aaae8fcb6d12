struct Outputs {
  float3 frag_color : SV_Target0;
};

Outputs main(
    nointerpolation uint input_id : TEXCOORD0,
    noperspective centroid float input_screen : TEXCOORD1,
    sample float input_world : TEXCOORD3) {
  Outputs output;
  output.frag_color = float3(float(input_id), input_screen, input_world);
  return output;
}
