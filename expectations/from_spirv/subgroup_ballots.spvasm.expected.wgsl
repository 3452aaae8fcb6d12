enable subgroups;

struct Data_1 {
  x: u32,
}

@group(0) @binding(0) var<storage, read_write> Data: Data_1;

@diagnostic(off, subgroup_uniformity)
@compute @workgroup_size(1)
fn main(@builtin(subgroup_invocation_id) subgroup_invocation_id: u32, @builtin(subgroup_size) subgroup_size: u32) {
  let _1 = max(vec4u(subgroup_invocation_id), vec4u(0, 32, 64, 96)) - vec4u(0, 32, 64, 96);
  Data.x = dot(countOneBits(subgroupBallot(Data.x > 0u) & select((vec4u(1) << _1) - vec4u(1), vec4u(4294967295), _1 >= vec4u(32))), vec4u(1));
}
