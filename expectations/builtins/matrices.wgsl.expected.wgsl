@group(0) @binding(0) var<storage, read_write> m: mat3x3f;

@compute @workgroup_size(1)
fn main() {
  m = transpose(m) * determinant(m);
}
