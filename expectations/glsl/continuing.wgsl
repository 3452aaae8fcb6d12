// A `continue` has to reach a continuing block that uses a value from the body.
@group(0) @binding(0) var<storage, read_write> numbers: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  var i = 0u;
  loop {
    let last = i >= 15;
    if numbers[i] == 0 {
      continue;
    }
    numbers[i]--;
    continuing {
      i++;
      break if last;
    }
  }
}
