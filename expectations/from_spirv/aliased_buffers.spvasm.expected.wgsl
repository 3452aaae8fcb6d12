@group(0) @binding(0) var<storage, read_write> Words: array<u32>;

@compute @workgroup_size(1)
fn main() {
  Words[1] = u32(bitcast<f32>(Words[0]));
}
