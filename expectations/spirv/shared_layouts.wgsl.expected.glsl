#version 310 es
layout(local_size_x = 4, local_size_y = 1, local_size_z = 1) in;

struct Cell {
  float weights[4];
  float total;
};

layout(binding = 0, std430) buffer cell_block {
  Cell data;
} cell;
shared Cell staged;

void main() {
  uint lane = gl_LocalInvocationIndex;
  if (lane < 1u) {
    staged.total = 0.0;
  }
  staged.weights[lane] = 0.0;
  memoryBarrierShared();
  barrier();
  if (lane == 0u) {
    staged = cell.data;
  }
  memoryBarrierShared();
  barrier();
  Cell _1 = staged;
  memoryBarrierShared();
  barrier();
  Cell copy = _1;
  cell.data.weights[lane] = copy.weights[3u - lane] / copy.total;
}
