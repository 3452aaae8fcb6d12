@group(0) @binding(0) var<storage, read_write> o: array<u32, 2>;

fn pair() -> array<u32, 2> {
  return array<u32, 2>(o[1], 2);
}

@compute @workgroup_size(1)
fn main() {
  var big: array<u32, 2000>;
  big[o[0]] = pair()[0];
  o[0] = big[7];
}
