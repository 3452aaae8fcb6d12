struct Draw {
  tint: vec4f,
}

struct Stride16 {
  @size(16) value: f32,
}

struct Light {
  to_shadow: mat4x4f,
  weights: array<Stride16, 2>,
}

struct FragmentOutput {
  @location(0) color: vec4f,
}

@group(0) @binding(1) var albedo: texture_2d<f32>;
@group(0) @binding(501) var albedo_sampler: sampler;
var<immediate> draw: Draw;
@group(0) @binding(0) var<uniform> light: Light;
@group(0) @binding(2) var shadow: texture_depth_2d;
@group(0) @binding(502) var shadow_sampler: sampler_comparison;

@fragment
fn main(@location(0) world: vec4f, @location(1) uv: vec2f) -> FragmentOutput {
  let base = textureSample(albedo, albedo_sampler, uv);
  if base.w < 0.5 {
    discard;
  }
  let _1 = world * light.to_shadow;
  let _2 = _1.w;
  let color = base * draw.tint * light.weights[1].value * textureSampleCompare(shadow, shadow_sampler, vec4f(_1.x, _1.y, _2, _1.w).xy / _2, _1.z / _2);
  return FragmentOutput(color);
}
