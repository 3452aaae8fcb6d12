@fragment
fn main(@location(0) x: f32) -> @location(0) f32 {
  if x < 0.0 {
    return 0.0;
  } else if x < 1.0 {
    return x;
  } else if !(x < 2.0) {
    return 2.0;
  }
  return 1.0;
}
