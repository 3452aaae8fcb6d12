@vertex
fn main(@location(0) p: vec4f) -> @builtin(position) vec4f {
  if p.w == 0.0 {
    return vec4f();
  }
  return p;
}
