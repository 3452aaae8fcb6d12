@fragment
fn main(@location(0) v: vec2f) -> @location(0) vec2f {
  return vec2f(length(v.x), distance(v.x, v.y));
}
