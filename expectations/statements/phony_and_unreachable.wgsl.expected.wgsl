@group(0) @binding(0) var<uniform> named_only: f32;
var<private> count: u32;

fn bump() -> u32 {
  count++;
  return count;
}

@fragment
fn main() -> @location(0) u32 {
  _ = &named_only;
  bump();
  return count;
}
