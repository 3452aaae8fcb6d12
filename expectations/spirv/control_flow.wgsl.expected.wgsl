@group(0) @binding(0) var<storage, read_write> values: array<i32, 8>;

fn first_above(limit: i32) -> i32 {
  for (var i = 0; i < 8; i++) {
    var weight = 1;
    switch values[i] {
      case 0, -1 {
        continue;
      }
      case 7 {
        weight = 2;
      }
      default {
      }
    }
    if i > 0 && values[i] * weight > limit {
      return i;
    }
  }
  return -1;
}

@compute @workgroup_size(1)
fn main() {
  values[0] = first_above(values[7]);
}
