@group(0) @binding(0) var<storage, read_write> grid: array<array<u32, 4>, 4>;

fn find(x: u32) -> u32 {
  for (var i = 0u; i < 4u; i++) {
    for (var j = 0u; j < 4u; j++) {
      if grid[i][j] == x {
        return i;
      }
    }
  }
  return 4u;
}

@compute @workgroup_size(1)
fn main() {
  grid[0][0] = find(7u);
}
