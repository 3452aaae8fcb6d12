@fragment
fn main(@location(0) x: f32) -> @location(0) f32 {
  let sin_1 = sin(x);
  let x_1 = x + sin_1;
  var x_2 = x_1 * 2.0;
  x_2 += 1.0;
  return x_2;
}
