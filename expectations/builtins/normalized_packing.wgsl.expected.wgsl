@group(0) @binding(0) var<storage, read_write> v: vec4u;

@compute @workgroup_size(1)
fn main() {
  v = vec4u(pack4x8snorm(unpack4x8unorm(v.x)), pack4x8unorm(unpack4x8snorm(v.y)), pack2x16snorm(unpack2x16unorm(v.z)), pack2x16unorm(unpack2x16snorm(v.w)));
}
