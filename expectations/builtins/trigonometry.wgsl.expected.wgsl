@fragment
fn main(@location(0) v: vec2f) -> @location(0) vec4f {
  return vec4f(sin(v) + cos(v) * tan(v), asin(v.x) + acos(v.y) + atan(v.x), degrees(atan2(v.y, radians(v.x))));
}
