@group(0) @binding(0) var<storage, read_write> rows: array<vec4u, 4>;

@compute @workgroup_size(1)
fn main() {
  var i = rows[0].x;
  let _1 = i;
  i = 0u;
  rows[_1].y = rows[_1].z + i;
}
