// What Direct3D leaves undefined, and Mesa gets right even in its plain spelling.
@group(0) @binding(0) var<storage, read_write> o: array<i32, 4>;

@compute @workgroup_size(1)
fn main() {
  let x = o[0];
  o[1] = x % 768;
  o[2] = extractBits(x, 4, u32(o[2]));
  o[3] = i32(u32(bitcast<f32>(x)));
}
