RWByteAddressBuffer grid : register(u0, space0);

uint find(uint x) {
  bool returns = false;
  uint result = 0u;
  [fastopt] for (uint i = 0u; i < 4u; i++) {
    [fastopt] for (uint j = 0u; j < 4u; j++) {
      if (grid.Load(i * 16u + j * 4u) == x) {
        result = i;
        returns = true;
        break;
      }
    }
    if (returns) {
      return result;
    }
  }
  return 4u;
}

[numthreads(1, 1, 1)]
void main() {
  grid.Store(0u, find(7u));
}
