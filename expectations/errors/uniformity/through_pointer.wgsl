fn read(p: ptr<function, f32>, x: f32) { *p = x; }
@fragment fn main(@location(0) x: f32) {
  var y: f32;
  read(&y, x);
  if y > 0 { _ = fwidth(x); }
}
