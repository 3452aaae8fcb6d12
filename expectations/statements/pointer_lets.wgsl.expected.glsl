#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer rows_block {
  uvec4 data[4];
} rows;

void main() {
  uint i = rows.data[0].x;
  uint _1 = min(i, 3u);
  i = 0u;
  rows.data[_1].y = rows.data[_1].z + i;
}
