@group(0) @binding(0) var<storage, read_write> x: f32;
@group(0) @binding(1) var<uniform> n: u32;

@compute @workgroup_size(1)
fn main() {
  for (var s = n; s > 0u; s >>= 1u) {
    x += 1.0;
  }
  for (var s = 1u; s < 256u; s *= 2u) {
    x += 2.0;
  }
  for (var t = -1.0; t <= 1.0; t += 0.25) {
    x += t;
  }
}
