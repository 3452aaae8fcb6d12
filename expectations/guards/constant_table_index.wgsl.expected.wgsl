const constants = array<f32, 3>(0.25, 0.5, 0.25);
@group(0) @binding(0) var<uniform> i: u32;

@fragment
fn main(@location(0) x: f32) -> @location(0) f32 {
  return constants[i] * array<f32, 2>(x, 1.0)[i];
}
