uniform vec4 tint;

fn shade(x: f32) -> f32 {
  float y = x;
  let z = x > 0.0 ? x : 0.0;
  return mod(x, 2.0);
}
