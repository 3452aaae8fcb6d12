@group(0) @binding(0) var<storage, read_write> o: array<i32, 5>;

@compute @workgroup_size(1)
fn main() {
  let x = o[0];
  o[1] = -x;
  o[2] = x * x + 1;
  o[3] = 1 << u32(x);
  o[4] = select(1, 2, x > 0);
}
