#version 310 es
layout(local_size_x = 4, local_size_y = 2, local_size_z = 1) in;

struct Cell {
  uint count;
  float sums[3];
};

shared Cell cells[10];

void main() {
  uint local_index = gl_LocalInvocationIndex;
  for (uint i = local_index; i < 10u; i += 8u) {
    atomicExchange(cells[i].count, 0u);
  }
  for (uint i = local_index; i < 30u; i += 8u) {
    uint _1 = i;
    cells[_1 / 3u].sums[_1 % 3u] = 0.0;
  }
  memoryBarrierShared();
  barrier();
  atomicAdd(cells[1].count, 1u);
}
