struct Outputs {
  float4 frag_color : SV_Target0;
};

Outputs main(
    float4 input_position : SV_Position,
    bool input_front_facing : SV_IsFrontFace) {
  Outputs output;
  float4 p = float4(input_position.xyz, 1.0f / input_position.w);
  bool front = input_front_facing;
  output.frag_color = front ? p : -p;
  return output;
}
