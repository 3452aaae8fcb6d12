enable subgroups;

@group(0) @binding(0) var<storage, read_write> v: vec4u;

@compute @workgroup_size(8)
fn main() {
  v = vec4u(subgroupAdd(v.x), subgroupMul(v.y), subgroupMin(v.z), subgroupMax(v.w));
  v.x = subgroupAnd(v.x) + subgroupOr(v.y) + u32(subgroupXor(i32(v.z)));
}
