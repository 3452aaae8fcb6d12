struct Outputs {
  float4 frag_color : SV_Target2;
};

Outputs shade(
    noperspective centroid float2 input_uv : TEXCOORD1,
    nointerpolation uint input_id : TEXCOORD3,
    float4 input_position : SV_Position,
    bool input_front_facing : SV_IsFrontFace) {
  Outputs output;
  float4 at = float4(input_position.xyz, 1.0f / input_position.w);
  output.frag_color = at;
  return output;
}
