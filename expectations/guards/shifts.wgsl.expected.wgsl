@group(0) @binding(0) var<storage, read_write> v: vec2u;

@compute @workgroup_size(1)
fn main() {
  v = vec2u(v.x << v.y, u32(i32(v.x) >> (v.y & 7u)));
}
