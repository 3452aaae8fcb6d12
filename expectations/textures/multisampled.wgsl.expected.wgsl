@group(0) @binding(0) var colors: texture_multisampled_2d<f32>;
@group(0) @binding(1) var depths: texture_depth_multisampled_2d;

@fragment
fn main(@builtin(position) p: vec4f) -> @location(0) vec4f {
  return textureLoad(colors, vec2u(p.xy), textureNumSamples(colors) - 1u) * textureLoad(depths, vec2i(p.xy), 0);
}
