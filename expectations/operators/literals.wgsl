@group(0) @binding(0) var<storage, read_write> floats: array<f32, 5>;
@group(0) @binding(1) var<storage, read_write> ints: vec2i;
@compute @workgroup_size(1) fn main() {
  floats = array(0.1, -0.0, 0x1.fffffep127, 1e-45, 16777216);
  ints = vec2(-2147483648, 0x7fffffff);
}
