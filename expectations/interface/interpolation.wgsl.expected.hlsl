struct Inputs {
  nointerpolation uint id : TEXCOORD0;
  noperspective centroid float screen : TEXCOORD1;
  sample float world : TEXCOORD3;
};

struct Outputs {
  float3 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  output.frag_color = float3(float(input.id), input.screen, input.world);
  return output;
}
