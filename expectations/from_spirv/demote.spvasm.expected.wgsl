struct FragmentOutput {
  @location(0) color: f32,
}

@fragment
fn main(@location(0) x: f32) -> FragmentOutput {
  if x < 0.0 {
    discard;
  }
  let color = dpdx(x);
  return FragmentOutput(color);
}
