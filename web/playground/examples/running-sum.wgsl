// A compute shader runs on woad's interpreter, with no GPU.
// Its buffers start as "Inputs" says, under the results.

const size = 8u;

@group(0) @binding(0) var<storage> numbers: array<u32>;
@group(0) @binding(1) var<storage, read_write> sums: array<u32, size>;

var<workgroup> partial: array<u32, size>;

// Each round adds the sum from twice as far back.
@compute @workgroup_size(size)
fn main(@builtin(local_invocation_index) i: u32) {
  partial[i] = numbers[i];
  for (var gap = 1u; gap < size; gap *= 2) {
    workgroupBarrier();
    var sum = partial[i];
    if i >= gap {
      sum += partial[i - gap];
    }
    workgroupBarrier();
    partial[i] = sum;
  }
  sums[i] = partial[i];
}
