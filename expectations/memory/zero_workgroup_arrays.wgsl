struct Cell { count: atomic<u32>, sums: array<f32, 3> }
var<workgroup> cells: array<Cell, 10>;
@compute @workgroup_size(4, 2) fn main() { atomicAdd(&cells[1].count, 1); }
