var<workgroup> tile: array<u32, 8>;
@compute @workgroup_size(8) fn main(@builtin(local_invocation_index) i: u32) {
  _ = workgroupUniformLoad(&tile[i]);
}
