// Entry point 'vs'
cbuffer internal_values_cbuffer : register(b0, space3) {
  uint4 internal_values[1];
};
ByteAddressBuffer vertex_buffer : register(t0, space2);

struct Outputs {
  nointerpolation uint corner : TEXCOORD1;
  float3 tint : TEXCOORD5;
  float4 position : SV_Position;
};

Outputs vs(
    float4 input_tint : TEXCOORD1,
    uint input_vertex_index : SV_VertexID) {
  Outputs output;
  uint vertex_buffer_bytes;
  vertex_buffer.GetDimensions(vertex_buffer_bytes);
  uint last_of_vertex_buffer = vertex_buffer_bytes / 4u - 1u;
  uint _1 = input_vertex_index + internal_values[0].x;
  uint _2 = vertex_buffer.Load(min(_1 * 2u + 1u, last_of_vertex_buffer) * 4u);
  output.position = float4(float2(max(float(asint(_2 << 16u) >> 16u) / 32767.0f, -1.0f), max(float(asint(_2) >> 16u) / 32767.0f, -1.0f)), 0.0f, 1.0f);
  output.tint = input_tint.zyx;
  output.corner = _1 % 3u;
  return output;
}

// Entry point 'fs'
cbuffer internal_values_cbuffer : register(b0, space3) {
  uint4 internal_values[1];
};

struct Outputs {
  float4 color : SV_Target0;
  float frag_depth : SV_Depth;
};

Outputs fs(
    nointerpolation uint input_corner : TEXCOORD1,
    float3 input_tint : TEXCOORD5,
    float4 input_position : SV_Position) {
  Outputs output;
  float4 position = float4(input_position.xyz, 1.0f / input_position.w);
  output.color = float4(input_tint, float(input_corner));
  output.frag_depth = min(max(position.w, asfloat(internal_values[0].x)), asfloat(internal_values[0].y));
  return output;
}
