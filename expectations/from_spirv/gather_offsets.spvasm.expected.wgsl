struct FragmentOutput {
  @location(0) color: vec4f,
}

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(500) var picture_sampler: sampler;

@fragment
fn main(@location(0) uv: vec2f) -> FragmentOutput {
  let color = textureGather(2u, picture, picture_sampler, uv + vec2f(vec2i(uv)) / vec2f(textureDimensions(picture)));
  return FragmentOutput(color);
}
