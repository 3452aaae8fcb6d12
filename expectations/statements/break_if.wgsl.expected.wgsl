@group(0) @binding(0) var<storage, read_write> x: u32;

@compute @workgroup_size(1)
fn main() {
  var i = 0u;
  loop {
    x += i;
    continuing {
      i++;
      break if i >= 4u;
    }
  }
}
