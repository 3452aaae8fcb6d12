@group(0) @binding(0) var layers: texture_2d_array<i32>;
@fragment fn main(@builtin(position) p: vec4f) -> @location(0) vec4i {
  return textureLoad(layers, vec2i(p.xy), i32(p.z), u32(p.w));
}
