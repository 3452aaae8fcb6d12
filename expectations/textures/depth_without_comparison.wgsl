@group(0) @binding(0) var s: sampler;
@group(0) @binding(1) var depths: texture_depth_2d;
@fragment fn main(@location(0) p: vec2f) -> @location(0) vec3f {
  return vec3f(textureSample(depths, s, p), textureSampleLevel(depths, s, p, 1), textureLoad(depths, vec2u(p), 0));
}
