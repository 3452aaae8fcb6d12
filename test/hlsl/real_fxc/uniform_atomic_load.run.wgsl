// A barrier that depends on workgroupUniformLoad of an atomic.
@group(0) @binding(0) var<storage, read_write> data: array<u32, 4>;
var<workgroup> rounds: atomic<u32>;
var<workgroup> ring: array<u32, 4>;

@compute @workgroup_size(4)
fn main(@builtin(local_invocation_index) i: u32) {
  atomicMax(&rounds, i);
  for (var left = workgroupUniformLoad(&rounds); left > 0; left--) {
    ring[i] = data[i];
    workgroupBarrier();
    data[i] = ring[(i + 1) % 4];
    workgroupBarrier();
  }
}
