// woad's output is safe to run, whatever the shader does. Choose
// the lines below to see their guards, then turn the checks off.
//
// The run reports a stray index: try 9 among the values.

@group(0) @binding(0) var<storage> values: array<u32>;
@group(0) @binding(1) var<storage, read_write> shares: array<u32, 4>;

// Workgroup memory is zeroed before the shader starts.
var<workgroup> counts: array<atomic<u32>, 4>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) i: u32) {
  for (var at = i; at < arrayLength(&values); at += 4) {
    // An index from a buffer could be anything, so it is clamped.
    atomicAdd(&counts[values[at]], 1);
  }
  workgroupBarrier();

  // Dividing by zero has a defined result in WGSL, and in the output.
  shares[i] = 100 * atomicLoad(&counts[i]) / arrayLength(&values);
}
