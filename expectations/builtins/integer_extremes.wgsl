@group(0) @binding(0) var<storage, read_write> v: vec2i;
@group(0) @binding(1) var<storage, read_write> u: u32;
@compute @workgroup_size(1) fn main() {
  v = clamp(abs(v), sign(v), v.yx) + min(v, v.yx);
  u = max(abs(u), clamp(u, 2, 9));
}
