struct FragmentOutput {
  @location(0) color: f32,
}

struct Elements {
  e0: f32,
  e1: f32,
}

struct Push_1 {
  @size(16) padding: u32,
  scales: Elements,
}

var<immediate> Push: Push_1;

@fragment
fn main() -> FragmentOutput {
  let color = Push.scales.e1;
  return FragmentOutput(color);
}
