struct c {
  a: f32,
}

@group(0) @binding(0) var<uniform> a: c;

fn b(d: f32) -> f32 {
  return d * a.a;
}

@fragment
fn paint(@location(0) d: f32) -> @location(0) f32 {
  return b(d);
}
