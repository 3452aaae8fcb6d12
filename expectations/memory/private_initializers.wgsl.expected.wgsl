override scale: f32 = 2.0;
var<private> zeroed: array<vec2f, 2>;
var<private> given: vec2f = vec2f(1.0, scale);

@fragment
fn main() -> @location(0) vec2f {
  zeroed[1] += given;
  return zeroed[1];
}
