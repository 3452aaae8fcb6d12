@fragment
fn main(@location(0) x: f32) -> @location(0) f32 {
  let doubled = x * 2.0;
  return doubled;
}
