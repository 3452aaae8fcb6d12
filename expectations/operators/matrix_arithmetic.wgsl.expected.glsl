#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer m_block {
  mat2x4 data;
} m;
layout(binding = 1, std430) buffer v_block {
  vec4 data;
} v;

void main() {
  v.data = m.data * (v.data * m.data);
  m.data = (m.data + m.data - 2.0 * m.data) * mat2(v.data.xy, v.data.zw);
}
