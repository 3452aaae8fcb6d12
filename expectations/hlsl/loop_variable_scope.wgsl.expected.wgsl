@group(0) @binding(0) var<storage, read_write> o: array<i32, 4>;

@compute @workgroup_size(1)
fn main() {
  for (var i = 0; i < 4; i++) {
    o[i]++;
  }
  let i = o[0];
  o[1] = i;
}
