struct Pair {
  a: vec2f,
  b: i32,
}

@group(0) @binding(0) var<storage, read_write> stored: Pair;
var<workgroup> shared_pair: Pair;
var<private> own: Pair;

@compute @workgroup_size(1)
fn main() {
  shared_pair = stored;
  own = shared_pair;
  var local = own;
  local.b++;
  stored = local;
}
