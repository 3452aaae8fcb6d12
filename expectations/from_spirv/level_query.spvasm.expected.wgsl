struct FragmentOutput {
  @location(0) levels: vec2f,
}

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(500) var picture_sampler: sampler;
@group(0) @binding(1) var<uniform> internal_values: array<vec4u, 1>;

@fragment
fn main(@location(0) uv: vec2f) -> FragmentOutput {
  _ = picture_sampler;
  let _1 = internal_values[0].x >> 24u;
  let _2 = vec2f(textureDimensions(picture));
  let _3 = length(dpdx(uv) * _2);
  let _4 = length(dpdy(uv) * _2);
  let _5 = log2(max(max(min(_3, _4), max(_3, _4) / f32(max(_1, 1u))), 1.1754944e-38));
  let _6 = min(clamp(_5, bitcast<f32>(internal_values[0].y), bitcast<f32>(internal_values[0].z)), f32(textureNumLevels(picture) - 1u));
  let levels = vec2f(select(_6, ceil(_6 - 0.5), _1 == 0u), _5);
  return FragmentOutput(levels);
}
