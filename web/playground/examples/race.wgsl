// Each invocation reads what its neighbor wrote, and nothing says
// who goes first. A GPU may hide that for years. woad finds it by
// WGSL's memory model, so it is found on every run.
//
// To mend it, take the slashes off the barrier.

@group(0) @binding(0) var<storage, read_write> ring: array<i32, 4>;

var<workgroup> copy: array<i32, 4>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) i: u32) {
  copy[i] = ring[i];
  // workgroupBarrier();
  ring[i] = copy[(i + 1) % 4];
}
