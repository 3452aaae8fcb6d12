struct Outputs {
  uint frag_color : SV_Target0;
};

Outputs main(
    uint input_primitive_index : SV_PrimitiveID,
    bool input_front_facing : SV_IsFrontFace) {
  Outputs output;
  bool front = input_front_facing;
  uint primitive = input_primitive_index;
  output.frag_color = primitive + uint(front);
  return output;
}
