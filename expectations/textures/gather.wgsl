@group(0) @binding(0) var s: sampler;
@group(0) @binding(1) var ids: texture_2d<u32>;
@group(0) @binding(2) var sky: texture_cube<f32>;
@fragment fn main(@location(0) p: vec3f) -> @location(0) vec4f {
  return vec4f(textureGather(1, ids, s, p.xy, vec2(1, -1))) + textureGather(3, sky, s, p);
}
