enable f16;

@fragment
fn main(@location(0) v: vec2h) -> @location(0) vec4h {
  return vec4h(sqrt(v) * 0.1h, bitcast<vec2h>(bitcast<u32>(v) + 1u) + vec2h(vec2f(v) * 3.0));
}
