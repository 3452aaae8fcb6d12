struct FragmentOutput {
  @location(0) color: vec4f,
}

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(500) var picture_sampler: sampler;

@fragment
fn main(@location(0) uv: vec2f) -> FragmentOutput {
  let color = vec4f(textureGather(1u, picture, picture_sampler, uv).w, textureGather(1u, picture, picture_sampler, uv, vec2i(2, 0)).w, textureGather(1u, picture, picture_sampler, uv, vec2i(0, -3)).w, textureGather(1u, picture, picture_sampler, uv + vec2f(20.0, 1.0) / vec2f(textureDimensions(picture))).w);
  return FragmentOutput(color);
}
