@fragment fn main(@location(0) x: f32) -> @location(0) f32 {
  if x < 0 { return 0; } else if x < 1 { return x; } else if x < 2 {} else { return 2; }
  return 1;
}
