@group(0) @binding(0) var<storage, read_write> v: vec2i;

@compute @workgroup_size(1)
fn main() {
  v = -v * v.yx + (v - 1);
}
