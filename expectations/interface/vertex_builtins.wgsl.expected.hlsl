struct Inputs {
  uint vertex_index : SV_VertexID;
  uint instance_index : SV_InstanceID;
};

struct Outputs {
  precise float4 position : SV_Position;
};

Outputs main(Inputs input) {
  Outputs output;
  uint vertex = input.vertex_index;
  uint instance = input.instance_index;
  output.position = float4(float(vertex), float(instance), 0.0f, 1.0f);
  return output;
}
