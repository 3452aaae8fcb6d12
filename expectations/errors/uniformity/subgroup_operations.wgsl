enable subgroups;
@compute @workgroup_size(8) fn main(@builtin(local_invocation_index) i: u32) {
  _ = subgroupShuffleUp(1.0, i);
  if i > 0 { _ = subgroupAdd(1); }
}
