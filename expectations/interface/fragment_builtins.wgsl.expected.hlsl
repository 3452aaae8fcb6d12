struct Inputs {
  float4 position : SV_Position;
  bool front_facing : SV_IsFrontFace;
};

struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  float4 p = float4(input.position.xyz, 1.0f / input.position.w);
  bool front = input.front_facing;
  output.frag_color = front ? p : -p;
  return output;
}
