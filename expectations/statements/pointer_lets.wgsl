@group(0) @binding(0) var<storage, read_write> rows: array<vec4u, 4>;
@compute @workgroup_size(1) fn main() {
  var i = rows[0].x;
  let row = &rows[i];
  i = 0;
  row.y = (*row).z + i;
}
