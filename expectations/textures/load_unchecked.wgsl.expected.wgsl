@group(0) @binding(0) var line: texture_1d<f32>;
@group(0) @binding(1) var volume: texture_3d<f32>;

@fragment
fn main(@builtin(position) p: vec4f) -> @location(0) vec4f {
  return textureLoad(line, u32(p.x), 0) + textureLoad(volume, vec3i(p.xyz), 1);
}
