@group(0) @binding(0) var s: sampler;
@group(0) @binding(1) var line: texture_1d<f32>;
@group(0) @binding(2) var layers: texture_2d_array<f32>;
@group(0) @binding(3) var volume: texture_3d<f32>;
@group(0) @binding(4) var sky: texture_cube<f32>;
@group(0) @binding(5) var skies: texture_cube_array<f32>;
@fragment fn main(@location(0) p: vec3f) -> @location(0) vec4f {
  return textureSample(line, s, p.x) + textureSample(layers, s, p.xy, 1) + textureSample(volume, s, p) +
         textureSample(sky, s, p) + textureSample(skies, s, p, 2u);
}
