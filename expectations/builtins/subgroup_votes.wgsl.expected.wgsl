enable subgroups;

@group(0) @binding(0) var<storage, read_write> v: vec4u;

@compute @workgroup_size(8)
fn main() {
  let first = subgroupElect();
  let mask = subgroupBallot(first);
  let every = subgroupAll(v.x > 0u);
  if every != subgroupAny(v.y > 0u) {
    v = mask;
  }
}
