struct FragmentOutput {
  @location(0) color: vec4f,
}

@group(0) @binding(0) var layers: texture_2d_array<f32>;
@group(0) @binding(1) var linear: sampler;

@fragment
fn main(@location(0) p: vec3f) -> FragmentOutput {
  let color = textureSample(layers, linear, p.xy, i32(round(p.z)));
  return FragmentOutput(color);
}
