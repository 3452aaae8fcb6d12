@fragment fn main(@location(0) x: f32) -> @location(0) f32 {
  let sin = sin(x);
  { let x = x + sin; { var x = x * 2; x += 1; return x; } }
}
