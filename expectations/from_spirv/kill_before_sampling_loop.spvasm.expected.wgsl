struct FragmentOutput {
  @location(0) color: vec4f,
}

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(500) var picture_sampler: sampler;

@fragment
fn main(@location(0) uv: vec2f) -> FragmentOutput {
  var color: vec4f;
  if uv.x < 0.0 {
    discard;
  }
  color = vec4f();
  for (var i = 0; i < 2; i++) {
    color += textureSample(picture, picture_sampler, uv * f32(i));
  }
  return FragmentOutput(color);
}
