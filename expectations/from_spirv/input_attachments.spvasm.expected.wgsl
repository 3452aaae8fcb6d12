struct FragmentOutput {
  @location(0) color: vec4f,
}

@group(0) @binding(0) var albedo: texture_2d<f32>;
@group(0) @binding(1) var light: texture_multisampled_2d<f32>;

@fragment
fn main(@builtin(position) position: vec4f) -> FragmentOutput {
  let color = textureLoad(albedo, vec2i(position.xy), 0) * textureLoad(light, vec2i(position.xy), 1);
  return FragmentOutput(color);
}
