// flags wgsl: --minify
struct Varyings {
  @builtin(position) position: vec4f,
  @location(0) coordinates: vec2f,
}

@group(0) @binding(0) var picture: texture_2d<f32>;
@group(0) @binding(1) var bilinear: sampler;

fn luminance(color: vec3f) -> f32 {
  return dot(color, vec3f(0.25, 0.5, 0.25));
}

@fragment
fn shade(varyings: Varyings) -> @location(0) vec4f {
  let color = textureSample(picture, bilinear, varyings.coordinates).rgb;
  let gray = luminance(color);
  return vec4f(vec3f(1.0 - gray), 1.0);
}
