// Calls that pass arrays, within the arguments of each other.
@group(0) @binding(0) var<storage, read_write> data: array<u32, 8>;

fn digit(row: array<u32, 3>, rest: u32) -> u32 { return row[1] % 10 + 10 * rest; }
fn digit_of_last() -> u32 { return digit(array(0u, data[2] / 7, 0u), 1); }
fn bump(row: ptr<function, array<u32, 3>>, by: u32) -> u32 {
  row[0] += by;
  return row[0];
}

@compute @workgroup_size(1)
fn main() {
  var first = array(data[0], data[0] % 4, 1u);
  var second = array(data[1], data[1] % 4 + 5, 2u);
  data[3] = digit(first, digit(second, 7));
  data[4] = digit(second, 3 + digit_of_last());
  data[5] = bump(&first, bump(&second, 9));
}
