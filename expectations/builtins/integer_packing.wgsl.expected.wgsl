@group(0) @binding(0) var<storage, read_write> v: vec4u;

@compute @workgroup_size(1)
fn main() {
  let i = unpack4xI8(v.x);
  let u = unpack4xU8(v.y);
  v = vec4u(pack4xI8(i), pack4xU8(u), pack4xI8Clamp(i * 2), pack4xU8Clamp(u * 2u));
}
