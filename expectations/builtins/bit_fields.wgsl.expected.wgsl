@group(0) @binding(0) var<storage, read_write> v: vec3u;

@compute @workgroup_size(1)
fn main() {
  v.x = insertBits(v.x, 5u, v.y, v.z) + u32(extractBits(i32(v.x), 4u, 8u));
}
