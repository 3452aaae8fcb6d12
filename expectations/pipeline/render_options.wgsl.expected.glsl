// Entry point 'vs'
#version 310 es

layout(binding = 0, std140) uniform internal_values_vertex_block {
  uvec4 data[1];
} internal_values_vertex;
layout(binding = 0, std430) readonly buffer vertex_buffer_vertex_block {
  uint data[];
} vertex_buffer_vertex;
layout(location = 1) in vec4 in_tint;
layout(location = 1) flat out uint out_corner;
layout(location = 5) out vec3 out_tint;

void main() {
  uint last_of_vertex_buffer = uint(vertex_buffer_vertex.data.length()) - 1u;
  uint _1 = uint(gl_VertexID) + internal_values_vertex.data[0].x;
  uint _2 = vertex_buffer_vertex.data[min(_1 * 2u + 1u, last_of_vertex_buffer)];
  vec4 _3 = vec4(vec2(max(float(int(_2 << 16u) >> 16u) / 32767.0, -1.0), max(float(int(_2) >> 16u) / 32767.0, -1.0)), 0.0, 1.0);
  float _4 = _3.w;
  gl_Position = vec4(_3.x, -_3.y, 2.0 * _3.z - _4, _4);
  out_tint = in_tint.zyx;
  out_corner = _1 % 3u;
  gl_PointSize = 1.0;
}

// Entry point 'fs'
#version 310 es
precision highp float;
precision highp int;

layout(binding = 3, std140) uniform internal_values_block {
  uvec4 data[1];
} internal_values;
layout(location = 1) flat in uint in_corner;
layout(location = 5) in vec3 in_tint;
layout(location = 0) out vec4 out_color;

void main() {
  vec4 position = gl_FragCoord;
  out_color = vec4(in_tint, float(in_corner));
  gl_FragDepth = min(max(position.w, uintBitsToFloat(internal_values.data[0].x)), uintBitsToFloat(internal_values.data[0].y));
}
