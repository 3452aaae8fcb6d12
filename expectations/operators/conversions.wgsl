@group(0) @binding(0) var<storage, read_write> v: vec2i;
@compute @workgroup_size(1) fn main() {
  v = vec2i(vec2<bool>(vec2f(vec2u(v)))) + i32(bool(v.x));
}
