#version 310 es
layout(local_size_x = 1, local_size_y = 1, local_size_z = 1) in;

layout(binding = 0, std430) buffer grid_block {
  uint data[4][4];
} grid;

uint find(uint x) {
  bool returns = false;
  uint result = 0u;
  for (uint i = 0u; i < 4u; i++) {
    for (uint j = 0u; j < 4u; j++) {
      if (grid.data[i][j] == x) {
        result = i;
        returns = true;
        break;
      }
    }
    if (returns) {
      break;
    }
  }
  if (returns) {
    return result;
  }
  return 4u;
}

void main() {
  grid.data[0][0] = find(7u);
}
