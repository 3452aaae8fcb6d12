@group(0) @binding(0) var s: sampler;
@group(0) @binding(1) var t: texture_2d<f32>;
@fragment fn main(@location(0) p: vec4f) -> @location(0) vec4f {
  return textureSampleBias(t, s, p.xy, p.z) + textureSampleLevel(t, s, p.xy, p.w) +
         textureSampleGrad(t, s, p.xy, p.zw, p.wz);
}
