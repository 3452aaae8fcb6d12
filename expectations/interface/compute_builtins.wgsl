@group(0) @binding(0) var<storage, read_write> out: vec3u;
@compute @workgroup_size(2, 3, 4)
fn main(@builtin(local_invocation_id) local: vec3u, @builtin(workgroup_id) group: vec3u, @builtin(num_workgroups) groups: vec3u) {
  out = local + group * groups;
}
