// Workgroup atomics in later cases, after an early break, and in nested switches.
@group(0) @binding(0) var<storage, read_write> data: array<u32, 4>;
var<workgroup> sum: atomic<u32>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) i: u32) {
  atomicAdd(&sum, 1);
  switch i {
    case 0 {}
    case 1 { atomicAdd(&sum, 10); }
    default {
      if i == 2 { break; }
      switch i - 3 {
        case 5 {}
        default { atomicAdd(&sum, 100); }
      }
    }
  }
  workgroupBarrier();
  data[i] = atomicLoad(&sum);
}
