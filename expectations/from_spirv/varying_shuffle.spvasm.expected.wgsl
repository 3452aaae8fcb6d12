enable subgroups;

struct Data_1 {
  x: u32,
}

@group(0) @binding(0) var<storage, read_write> Data: Data_1;

@diagnostic(off, subgroup_uniformity)
@compute @workgroup_size(8)
fn main(@builtin(local_invocation_index) local_invocation_index: u32, @builtin(subgroup_invocation_id) subgroup_invocation_id: u32) {
  Data.x = subgroupShuffle(Data.x, subgroup_invocation_id ^ local_invocation_index);
}
