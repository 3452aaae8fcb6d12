#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer m_block {
  mat3 data;
} m;

void main() {
  mat3 _1 = transpose(m.data) * determinant(m.data);
  m.data[0] = _1[0];
  m.data[1] = _1[1];
  m.data[2] = _1[2];
}
