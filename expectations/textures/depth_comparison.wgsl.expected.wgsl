@group(0) @binding(0) var s: sampler_comparison;
@group(0) @binding(1) var flat: texture_depth_2d;
@group(0) @binding(2) var layers: texture_depth_2d_array;
@group(0) @binding(3) var cube: texture_depth_cube;

@fragment
fn main(@location(0) p: vec4f) -> @location(0) vec4f {
  return vec4f(textureSampleCompare(flat, s, p.xy, p.w), textureSampleCompareLevel(flat, s, p.xy, p.w, vec2i(1)), textureSampleCompareLevel(layers, s, p.xy, 1, p.w), textureSampleCompareLevel(cube, s, p.xyz, p.w));
}
