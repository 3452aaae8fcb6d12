struct FragmentOutput {
  @location(0) color: f32,
}

var<private> killed: bool;

@fragment
fn main(@location(0) alpha: f32) -> FragmentOutput {
  var color: f32;
  let param = alpha;
  clip(param);
  if killed {
    return FragmentOutput();
  }
  color = alpha;
  while color < 9.0 {
    color *= 2.0;
  }
  return FragmentOutput(color);
}

fn clip(x: f32) {
  if x < 0.5 {
    discard;
    killed = true;
    return;
  }
}
