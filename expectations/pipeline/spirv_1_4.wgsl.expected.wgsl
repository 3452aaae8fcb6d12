struct Pair {
  a: vec2f,
  b: f32,
}

@group(0) @binding(0) var<storage, read_write> stored: Pair;
var<workgroup> shared_pair: Pair;

@compute @workgroup_size(1)
fn main() {
  shared_pair = stored;
  stored.a = select(stored.a, vec2f(), shared_pair.b > 0.0);
}
