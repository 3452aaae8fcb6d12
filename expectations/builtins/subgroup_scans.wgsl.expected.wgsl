enable subgroups;

@group(0) @binding(0) var<storage, read_write> v: vec4f;

@compute @workgroup_size(8)
fn main() {
  v = vec4f(subgroupExclusiveAdd(v.x), subgroupInclusiveAdd(v.y), subgroupExclusiveMul(v.z), subgroupInclusiveMul(v.w));
}
