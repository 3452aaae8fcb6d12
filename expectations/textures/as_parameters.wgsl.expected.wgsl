@group(0) @binding(0) var s: sampler;
@group(0) @binding(1) var day: texture_2d<f32>;
@group(0) @binding(2) var night: texture_2d<f32>;

fn fetch(t: texture_2d<f32>, with_sampler: sampler, p: vec2f) -> vec4f {
  return textureSample(t, with_sampler, p);
}

@fragment
fn main(@location(0) p: vec2f) -> @location(0) vec4f {
  return fetch(day, s, p) + fetch(night, s, p);
}
