@group(0) @binding(0) var s: sampler;
@group(0) @binding(1) var video: texture_external;
@fragment fn main(@location(0) p: vec2f) -> @location(0) vec4f {
  return textureSampleBaseClampToEdge(video, s, p) + textureLoad(video, textureDimensions(video) / 2);
}
