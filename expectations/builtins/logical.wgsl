@fragment fn main(@location(0) v: vec2f) -> @location(0) vec4f {
  let positive = v > vec2f();
  return vec4f(select(v, -v, positive), select(v, v.yx, all(positive) != any(!positive)));
}
