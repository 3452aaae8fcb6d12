struct Struct {
  member0: i32,
}

@group(0) @binding(0) var<storage, read_write> global: Struct;

@compute @workgroup_size(1)
fn main() {
  let _1 = extractBits(global.member0, 0u, 16u);
  global.member0 = extractBits(-_1, 0u, 16u) + extractBits(0 - _1, 0u, 16u) + extractBits(_1 * -1, 0u, 16u);
}
