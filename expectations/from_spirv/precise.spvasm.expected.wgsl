WARNED
precise.spvasm: warning: WGSL has no 'precise' (NoContraction), so an implementation may fuse or reorder this arithmetic

struct FragmentOutput {
  @location(0) color: f32,
}

@fragment
fn main(@location(0) v: vec3f) -> FragmentOutput {
  let sum = v.x * v.y + v.z;
  return FragmentOutput(sum);
}
