@group(0) @binding(0) var<storage, read_write> lock: atomic<u32>;

@compute @workgroup_size(1)
fn main() {
  let outcome = atomicCompareExchangeWeak(&lock, 0u, 1u);
  if !outcome.exchanged {
    atomicAdd(&lock, outcome.old_value);
  }
}
