// Entry point 'vs'
cbuffer internal_values_cbuffer : register(b0, space3) {
  uint4 internal_values[1];
};
ByteAddressBuffer vertex_buffer : register(t0, space2);

struct Inputs {
  float4 tint : TEXCOORD1;
  uint vertex_index : SV_VertexID;
};

struct Outputs {
  nointerpolation uint corner : TEXCOORD1;
  float3 tint : TEXCOORD5;
  float4 position : SV_Position;
};

Outputs vs(Inputs input) {
  Outputs output;
  uint vertex_buffer_bytes;
  vertex_buffer.GetDimensions(vertex_buffer_bytes);
  uint last_of_vertex_buffer = vertex_buffer_bytes / 4u - 1u;
  uint _1 = input.vertex_index + internal_values[0].x;
  uint _2 = vertex_buffer.Load(min(_1 * 2u + 1u, last_of_vertex_buffer) * 4u);
  output.position = float4(float2(max(float(asint(_2 << 16u) >> 16u) / 32767.0f, -1.0f), max(float(asint(_2) >> 16u) / 32767.0f, -1.0f)), 0.0f, 1.0f);
  output.tint = input.tint.zyx;
  output.corner = _1 % 3u;
  return output;
}

// Entry point 'fs'
cbuffer internal_values_cbuffer : register(b0, space3) {
  uint4 internal_values[1];
};

struct Inputs {
  nointerpolation uint corner : TEXCOORD1;
  float3 tint : TEXCOORD5;
  float4 position : SV_Position;
};

struct Outputs {
  float4 color : SV_Target0;
  float frag_depth : SV_Depth;
};

Outputs fs(Inputs input) {
  Outputs output;
  float4 position = float4(input.position.xyz, 1.0f / input.position.w);
  output.color = float4(input.tint, float(input.corner));
  output.frag_depth = min(max(position.w, asfloat(internal_values[0].x)), asfloat(internal_values[0].y));
  return output;
}
