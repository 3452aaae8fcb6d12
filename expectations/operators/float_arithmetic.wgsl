@fragment fn main(@location(0) v: vec2f) -> @location(0) vec4f {
  return vec4f(-(v + 1) * (2 - v) / v.x, v % v.yx - (v.x - (v.y - 1)));
}
