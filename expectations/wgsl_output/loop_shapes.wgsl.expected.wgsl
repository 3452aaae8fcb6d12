@group(0) @binding(0) var<storage, read_write> values: array<u32>;

@compute @workgroup_size(1)
fn main() {
  for (var i = 0u; i < 4u; i++) {
    if values[i] == 0u {
      continue;
    }
    values[i] *= 2u;
  }
  var n = values[4];
  while n > 1u && n < 1000u {
    n /= 2u;
  }
  loop {
    let done = n > 8u;
    continuing {
      n += 3u;
      break if done;
    }
  }
  values[5] = n;
}
