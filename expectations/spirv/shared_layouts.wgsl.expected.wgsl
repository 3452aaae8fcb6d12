struct Cell {
  weights: array<f32, 4>,
  total: f32,
}

@group(0) @binding(0) var<storage, read_write> cell: Cell;
var<workgroup> staged: Cell;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) lane: u32) {
  if lane == 0u {
    staged = cell;
  }
  let copy = workgroupUniformLoad(&staged);
  cell.weights[lane] = copy.weights[3u - lane] / copy.total;
}
