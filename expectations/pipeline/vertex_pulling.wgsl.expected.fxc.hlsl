ByteAddressBuffer vertex_buffer : register(t0, space0);
ByteAddressBuffer vertex_buffer_1 : register(t1, space0);

struct Outputs {
  float4 position : SV_Position;
};

Outputs main(
    uint input_vertex_index : SV_VertexID,
    uint input_instance_index : SV_InstanceID) {
  Outputs output;
  uint vertex_buffer_bytes;
  vertex_buffer.GetDimensions(vertex_buffer_bytes);
  uint last_of_vertex_buffer = vertex_buffer_bytes / 4u - 1u;
  uint vertex_buffer_bytes_1;
  vertex_buffer_1.GetDimensions(vertex_buffer_bytes_1);
  uint last_of_vertex_buffer_1 = vertex_buffer_bytes_1 / 4u - 1u;
  uint _1 = input_vertex_index * 4u;
  float4 p = float4(asfloat(vertex_buffer.Load(min(_1, last_of_vertex_buffer) * 4u)), asfloat(vertex_buffer.Load(min(_1 + 1u, last_of_vertex_buffer) * 4u)), 0.0f, 1.0f);
  uint _2 = vertex_buffer.Load(min(input_vertex_index * 4u + 2u, last_of_vertex_buffer) * 4u);
  float4 normal = float4(max(float(asint(_2 << 22u) >> 22u) / 511.0f, -1.0f), max(float(asint(_2 << 12u) >> 22u) / 511.0f, -1.0f), max(float(asint(_2 << 2u) >> 22u) / 511.0f, -1.0f), max(float(asint(_2) >> 30u) / 1.0f, -1.0f));
  uint _3 = vertex_buffer_1.Load(min(input_instance_index * 1u, last_of_vertex_buffer_1) * 4u);
  int2 cell = int2(asint(_3 << 8u) >> 24u, asint(_3) >> 24u);
  output.position = p + normal * float(cell.y);
  return output;
}
