// Every texture shows a test card. Move the pointer over a picture.
//
// WGSL keeps a texture and its sampler apart, and GLSL ES cannot.
// The reflection says how woad paired them.

struct Lens {
  resolution: vec2f,
  pointer: vec2f,
  // The other members come from "Inputs", under the picture.
  radius: f32,
  tint: vec3f,
}
@group(0) @binding(0) var<uniform> lens: Lens;
@group(1) @binding(0) var card: texture_2d<f32>;
@group(1) @binding(1) var smoothly: sampler;

// With no vertex stage, each location runs from (0, 0) at the
// top left to (1, 1) at the bottom right.
@fragment
fn main(@location(0) uv: vec2f) -> @location(0) vec4f {
  let away = uv * lens.resolution - lens.pointer;
  let glass = 1 - smoothstep(0.6, 1.0, length(away) / lens.radius);
  let seen = lens.pointer + away * (1 - 0.55 * glass);
  let color = textureSample(card, smoothly, seen / lens.resolution);
  return vec4(color.rgb * mix(vec3(1.0), lens.tint, glass), 1);
}
