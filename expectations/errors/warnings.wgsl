diagnostic(warning, derivative_uniformity);
diagnostic(off, no_such_rule);

@fragment
fn shade(@location(0) x: f32) -> @location(0) f32 {
  if x > 0.0 {
    return dpdx(x);
  }
  return 0.0;
}
