@group(0) @binding(0) var<storage, read_write> o: array<i32, 4>;

fn counts() -> bool {
  o[1]++;
  return true;
}

fn ends_if_even(n: i32) -> bool {
  var i = n;
  while i != 0 {
    i -= 2;
  }
  return true;
}

@compute @workgroup_size(1)
fn main() {
  if o[0] == 1 && counts() {
    o[2] = 1;
  }
  if (o[0] & 1) == 0 && ends_if_even(o[0]) {
    o[3] = 1;
  }
}
