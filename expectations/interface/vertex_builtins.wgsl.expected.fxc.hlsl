struct Outputs {
  precise float4 position : SV_Position;
};

Outputs main(
    uint input_vertex_index : SV_VertexID,
    uint input_instance_index : SV_InstanceID) {
  Outputs output;
  uint vertex = input_vertex_index;
  uint instance = input_instance_index;
  output.position = float4(float(vertex), float(instance), 0.0f, 1.0f);
  return output;
}
