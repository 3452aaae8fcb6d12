// In FXC a loop's variable outlives the loop, so a later one needs another name.
@group(0) @binding(0) var<storage, read_write> o: array<i32, 4>;

@compute @workgroup_size(1)
fn main() {
  for (var i = 0; i < 4; i++) { o[i] += 1; }
  let i = o[0];
  o[1] = i;
}
