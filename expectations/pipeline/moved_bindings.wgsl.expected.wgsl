@group(0) @binding(5) var picture: texture_2d<f32>;
@group(0) @binding(1) var s: sampler;
@group(0) @binding(2) var<uniform> uv: vec2f;

@fragment
fn main() -> @location(0) vec4f {
  return textureSample(picture, s, uv);
}
