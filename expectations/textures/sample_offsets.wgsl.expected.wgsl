@group(0) @binding(0) var s: sampler;
@group(0) @binding(1) var t: texture_2d<f32>;

@fragment
fn main(@location(0) p: vec2f) -> @location(0) vec4f {
  return textureSample(t, s, p, vec2i(-8, 7)) + textureSampleBias(t, s, p, 1.0, vec2i(1)) + textureSampleLevel(t, s, p, 1.0, vec2i(2)) + textureSampleGrad(t, s, p, p, p, vec2i(3));
}
