struct FragmentOutput {
  @location(0) color: f32,
}

@fragment
fn main(@location(0) low: vec2f, @location(1) high: f32) -> FragmentOutput {
  let product = low.x * low.y;
  let color = product * high;
  return FragmentOutput(color);
}
