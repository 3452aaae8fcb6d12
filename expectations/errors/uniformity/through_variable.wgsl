@compute @workgroup_size(8) fn main(@builtin(local_invocation_index) i: u32) {
  var n = 0u;
  if i > 0 { n = 1; }
  for (var k = 0u; k < n; k++) { storageBarrier(); }
}
