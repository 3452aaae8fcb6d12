@group(0) @binding(1) var<uniform> b: f32;

@fragment
fn second() -> @location(0) f32 {
  return b;
}
