@fragment
fn main(@location(0) v: vec2f) -> @location(0) vec4f {
  let flags = ((v < v.yx) & (v != vec2f())) | ((v >= vec2f(1.0)) == (v <= v.yx));
  return vec4f(vec2f(flags), f32(v.x == v.y), f32((v.x > 0.0) & (v.y > 0.0)));
}
