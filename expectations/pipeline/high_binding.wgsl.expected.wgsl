@group(0) @binding(100) var<uniform> tint: vec4f;

@fragment
fn main() -> @location(0) vec4f {
  return tint;
}
