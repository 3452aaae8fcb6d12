struct FragmentOutput {
  @location(0) color: f32,
}

@group(0) @binding(3) var shadows: texture_depth_2d;
@group(0) @binding(503) var shadows_sampler: sampler_comparison;

@fragment
fn main(@location(0) p: vec4f) -> FragmentOutput {
  let _1 = p.w;
  let color = textureSampleCompare(shadows, shadows_sampler, vec4f(p.x, p.y, _1, p.w).xy / _1, p.z / _1);
  return FragmentOutput(color);
}
