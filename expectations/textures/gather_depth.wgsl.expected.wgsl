@group(0) @binding(0) var s: sampler;
@group(0) @binding(1) var c: sampler_comparison;
@group(0) @binding(2) var depths: texture_depth_2d_array;

@fragment
fn main(@location(0) p: vec3f) -> @location(0) vec4f {
  return textureGather(depths, s, p.xy, 1) + textureGatherCompare(depths, c, p.xy, 1, p.z);
}
