@fragment
fn main(@location(0) x: f32) -> @location(0) vec3f {
  return vec3f(dpdx(x), dpdy(x), fwidth(x));
}
