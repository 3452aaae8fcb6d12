struct Stride16 {
  @size(16) value: f32,
}

struct Stride16_1 {
  @size(16) value: vec2f,
}

struct Weights_1 {
  weights: array<Stride16, 3>,
  turn: array<Stride16_1, 2>,
}

struct FragmentOutput {
  @location(0) color: vec2f,
}

@group(0) @binding(0) var<uniform> Weights: Weights_1;

@fragment
fn main() -> FragmentOutput {
  let color = Weights.turn[1].value * Weights.weights[2].value;
  return FragmentOutput(color);
}
