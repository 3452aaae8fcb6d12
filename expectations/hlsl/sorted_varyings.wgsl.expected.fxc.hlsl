struct Inputs {
  noperspective centroid float2 uv : TEXCOORD1;
  nointerpolation uint id : TEXCOORD3;
  float4 position : SV_Position;
  bool front_facing : SV_IsFrontFace;
};

struct Outputs {
  float4 frag_color : SV_Target2;
};

Outputs shade(Inputs input) {
  Outputs output;
  float4 at = float4(input.position.xyz, 1.0f / input.position.w);
  output.frag_color = at;
  return output;
}
