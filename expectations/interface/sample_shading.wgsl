@fragment fn main(@builtin(position) p: vec4f, @builtin(sample_index) index: u32, @builtin(sample_mask) mask: u32) -> @builtin(sample_mask) u32 {
  return mask & (u32(p.x) << index);
}
