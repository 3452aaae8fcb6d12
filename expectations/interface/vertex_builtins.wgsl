@vertex fn main(@builtin(vertex_index) vertex: u32, @builtin(instance_index) instance: u32) -> @builtin(position) @invariant vec4f {
  return vec4f(f32(vertex), f32(instance), 0, 1);
}
