#version 310 es

layout(binding = 0, std430) readonly buffer vertex_buffer_vertex_block {
  uint data[];
} vertex_buffer;
layout(binding = 1, std430) readonly buffer vertex_buffer_1_vertex_block {
  uint data[];
} vertex_buffer_1;

void main() {
  uint last_of_vertex_buffer = uint(vertex_buffer.data.length()) - 1u;
  uint last_of_vertex_buffer_1 = uint(vertex_buffer_1.data.length()) - 1u;
  uint _1 = uint(gl_VertexID);
  uint _2 = _1 * 4u;
  vec4 p = vec4(uintBitsToFloat(vertex_buffer.data[min(_2, last_of_vertex_buffer)]), uintBitsToFloat(vertex_buffer.data[min(_2 + 1u, last_of_vertex_buffer)]), 0.0, 1.0);
  uint _3 = vertex_buffer.data[min(_1 * 4u + 2u, last_of_vertex_buffer)];
  vec4 normal = vec4(max(float(int(_3 << 22u) >> 22u) / 511.0, -1.0), max(float(int(_3 << 12u) >> 22u) / 511.0, -1.0), max(float(int(_3 << 2u) >> 22u) / 511.0, -1.0), max(float(int(_3) >> 30u) / 1.0, -1.0));
  uint _4 = vertex_buffer_1.data[min(uint(gl_InstanceID) * 1u, last_of_vertex_buffer_1)];
  ivec2 cell = ivec2(int(_4 << 8u) >> 24u, int(_4) >> 24u);
  vec4 _5 = p + normal * float(cell.y);
  float _6 = _5.w;
  gl_Position = vec4(_5.x, -_5.y, 2.0 * _5.z - _6, _6);
}
