@group(0) @binding(0) var<storage, read_write> numbers: array<u32, 16>;

@compute @workgroup_size(1)
fn main() {
  var i = 0u;
  loop {
    let last = i >= 15u;
    if numbers[i] == 0u {
      continue;
    }
    numbers[i]--;
    continuing {
      i++;
      break if last;
    }
  }
}
