enable dual_source_blending;

struct FragmentOutput {
  @location(0) @blend_src(0) color: vec4f,
  @location(0) @blend_src(1) factor: vec4f,
}

@fragment
fn main() -> FragmentOutput {
  let color = vec4f(1.0);
  let factor = vec2f(0.5);
  return FragmentOutput(color, vec4f(factor, vec2f()));
}
