@fragment
fn main(@location(0) v: vec2f) -> @location(0) vec4f {
  return vec4f(floor(v) + ceil(v) * round(v), trunc(v) + fract(v) * quantizeToF16(v));
}
