@group(0) @binding(0) var<storage, read_write> v: vec2u;

@compute @workgroup_size(1)
fn main() {
  v = vec2u(dot4U8Packed(v.x, v.y), u32(dot4I8Packed(v.x, v.y)));
}
