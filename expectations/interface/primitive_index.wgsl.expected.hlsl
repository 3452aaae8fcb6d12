struct Inputs {
  uint primitive_index : SV_PrimitiveID;
  bool front_facing : SV_IsFrontFace;
};

struct Outputs {
  uint frag_color : SV_Target0;
};

Outputs main(Inputs input) {
  Outputs output;
  bool front = input.front_facing;
  uint primitive = input.primitive_index;
  output.frag_color = primitive + uint(front);
  return output;
}
