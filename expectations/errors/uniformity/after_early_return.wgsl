@compute @workgroup_size(8) fn main(@builtin(global_invocation_id) id: vec3u) {
  if id.x > 100 { return; }
  workgroupBarrier();
}
