// An inner loop whose only effect is a workgroup atomic, between two others.
@group(0) @binding(0) var<storage, read_write> data: array<u32, 4>;
var<workgroup> sum: atomic<u32>;

fn add_up_to(end: u32) {
  for (var k = 0u; k < end; k++) { atomicAdd(&sum, 1000); }
}

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) i: u32) {
  for (var round = 0u; round < 3; round++) {
    atomicAdd(&sum, 1);
    add_up_to(5);
    atomicAdd(&sum, 20);
  }
  workgroupBarrier();
  data[i] = atomicLoad(&sum);
}
