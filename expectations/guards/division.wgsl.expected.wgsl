@group(0) @binding(0) var<storage, read_write> i: vec2i;
@group(0) @binding(1) var<storage, read_write> u: vec2u;

@compute @workgroup_size(1)
fn main() {
  i = vec2i(i.x / i.y, i.x % i.y);
  u = u / u.yx + u % 7u;
}
