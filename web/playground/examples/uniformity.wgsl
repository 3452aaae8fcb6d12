// textureSample compares neighboring pixels, so all of them must
// reach it together. The error's notes trace why they might not.
//
// To mend it, move the sample above the `if`.

@group(0) @binding(0) var card: texture_2d<f32>;
@group(0) @binding(1) var smoothly: sampler;

@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  let inside = distance(uv, vec2(0.5)) < 0.4;
  if inside {
    return textureSample(card, smoothly, uv);
  }
  return vec4(0.04, 0.10, 0.32, 1);
}
