@group(0) @binding(0) var<storage, read_write> v: vec2u;

@compute @workgroup_size(1)
fn main() {
  v = (~v & v.yx) | ((v ^ vec2u(5)) >> vec2u(3));
}
