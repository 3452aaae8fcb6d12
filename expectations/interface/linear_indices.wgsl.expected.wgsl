@group(0) @binding(0) var<storage, read_write> out: vec2u;

@compute @workgroup_size(2, 3)
fn main(@builtin(global_invocation_index) invocation: u32, @builtin(workgroup_index) group: u32) {
  out = vec2u(invocation, group);
}
