@group(0) @binding(0) var<storage, read_write> floats: array<f32, 5>;
@group(0) @binding(1) var<storage, read_write> ints: vec2i;

@compute @workgroup_size(1)
fn main() {
  floats = array<f32, 5>(0.1, -0.0, 3.4028234663852886e+38, 1e-45, 1.6777216e+07);
  ints = vec2i(-2147483648, 2147483647);
}
