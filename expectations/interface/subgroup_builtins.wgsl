enable subgroups;
@group(0) @binding(0) var<storage, read_write> out: vec4u;
@compute @workgroup_size(64)
fn main(@builtin(subgroup_invocation_id) lane: u32, @builtin(subgroup_size) size: u32,
        @builtin(subgroup_id) id: u32, @builtin(num_subgroups) count: u32) {
  out = vec4(lane, size, id, count);
}
