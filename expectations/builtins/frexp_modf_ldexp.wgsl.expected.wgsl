@fragment
fn main(@location(0) v: vec2f) -> @location(0) vec4f {
  let parts = frexp(v);
  let split = modf(v.x);
  return vec4f(ldexp(parts.fract, parts.exp), split.fract, split.whole);
}
